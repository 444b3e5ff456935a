# The rules, the bots and the table. They know nothing of Banzuke, of sockets or of the clock.
add_library(daifugo_game STATIC game/bots.cpp game/cards.cpp game/game.cpp game/table.cpp)
target_include_directories(daifugo_game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# The host waits on people, and optimising Beast would double its compile time.
add_executable(daifugo-host host/issuer.cpp host/ladder.cpp host/main.cpp host/server.cpp
  host/site.cpp host/tables.cpp host/view.cpp)
target_compile_options(daifugo-host PRIVATE -O0)
target_include_directories(daifugo-host SYSTEM PRIVATE ${CPP_JWT_INCLUDE})
target_link_libraries(daifugo-host
  PRIVATE daifugo_game banzuke::client Boost::headers OpenSSL::Crypto Threads::Threads)

# The page is bundled with the site's packages, which building the site installs.
set(web ${PROJECT_SOURCE_DIR}/web)
set(pages ${CMAKE_CURRENT_BINARY_DIR}/pages)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS
  web/* ${web}/src/shared/* ${PROJECT_SOURCE_DIR}/clients/typescript/src/*)
add_custom_command(OUTPUT ${pages}/main.js
  COMMAND ${web}/node_modules/.bin/esbuild web/main.tsx web/index.html web/icon.svg
          --outdir=${pages} --tsconfig=tsconfig.json --bundle --minify --format=esm --charset=utf8
          --loader:.html=copy --loader:.svg=copy --target=chrome111,firefox121,safari16.4
          --log-level=warning
  DEPENDS ${page_sources} tsconfig.json ${web}/package-lock.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Building the Daifugo page"
  VERBATIM)
add_custom_target(daifugo_pages ALL DEPENDS ${pages}/main.js)
add_dependencies(daifugo_pages banzuke_http_site)

if(NOT BANZUKE_TESTS)
  return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)
add_executable(daifugo_tests tests/game_test.cpp tests/luck_test.cpp tests/table_test.cpp)
target_compile_options(daifugo_tests PRIVATE -O0)
target_include_directories(daifugo_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(daifugo_tests PRIVATE daifugo_game banzuke::analysis GTest::gtest_main)
gtest_discover_tests(daifugo_tests TEST_PREFIX daifugo. DISCOVERY_MODE PRE_TEST)

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  file(GLOB browser_tests CONFIGURE_DEPENDS tests/*.test.ts)
  foreach(file IN LISTS browser_tests)
    cmake_path(GET file STEM name)
    add_test(NAME daifugo.${name} COMMAND ${NODE_PROGRAM} tools/run.js ${file}
      WORKING_DIRECTORY ${web})
    set_tests_properties(daifugo.${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK chromium
      ENVIRONMENT "BANZUKE_BINARY=$<TARGET_FILE:banzuke>;DAIFUGO_HOST=$<TARGET_FILE:daifugo-host>")
  endforeach()
endif()
