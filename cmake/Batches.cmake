if(BANZUKE_BATCH)
  # GCC takes an included source for a header.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

# banzuke_batch(VARIABLE ROOT)
#
# Replaces the sources in the list VARIABLE with batches: files that each include several of one
# folder's. Most of a compile goes on the libraries' headers and templates, which a batch pays for
# once. So names in anonymous namespaces must differ within a folder.
#
# CMake's own unity files include by absolute path, which no other checkout finds in the compiler's
# cache; these include relative to ROOT. A source's batch follows from its name, so a new file
# seldom disturbs the other batches. Clang's analyser enters included sources only under the name
# UnifiedSource.
function(banzuke_batch variable root)
  if(NOT BANZUKE_BATCH)
    return()
  endif()
  set(sources_in_batch 12)
  set(batched "")
  set(result "")
  foreach(source IN LISTS ${variable})
    cmake_path(ABSOLUTE_PATH source)
    get_source_file_property(alone ${source} SKIP_UNITY_BUILD_INCLUSION)
    if(alone)
      list(APPEND result ${source})
      continue()
    endif()
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${root})
    cmake_path(GET source PARENT_PATH folder)
    list(APPEND batched ${folder})
    list(APPEND in_${folder} ${source})
  endforeach()

  list(REMOVE_DUPLICATES batched)
  foreach(folder IN LISTS batched)
    list(LENGTH in_${folder} count)
    math(EXPR count "(${count} + ${sources_in_batch} - 1) / ${sources_in_batch}")
    foreach(source IN LISTS in_${folder})
      string(MD5 hash ${source})
      string(SUBSTRING ${hash} 0 6 hash)
      math(EXPR number "0x${hash} % ${count}")
      set(batch ${CMAKE_CURRENT_BINARY_DIR}/batches/${folder}/UnifiedSource${number}.cpp)
      string(MD5 name ${batch})
      string(APPEND text_${name} "#include \"${source}\"  // NOLINT\n")
      list(APPEND batches ${batch})
    endforeach()
  endforeach()

  list(REMOVE_DUPLICATES batches)
  foreach(batch IN LISTS batches)
    string(MD5 name ${batch})
    file(CONFIGURE OUTPUT ${batch} CONTENT "${text_${name}}")
  endforeach()
  set(${variable} ${batches} ${result} PARENT_SCOPE)
endfunction()
