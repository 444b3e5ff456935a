#include <filesystem>

#include <gtest/gtest.h>

#include "support/temp_folder.hpp"
#include "targets.hpp"

namespace banzuke::testing {
namespace {

TEST(Fuzz, NoSeedOrFindingBreaksAReader) {
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator("tests/fuzz/seeds")) {
    const std::string bytes = read_file(file.path());
    fuzz_file(bytes);
    fuzz_workbook(bytes);
    ++replayed;
  }
  EXPECT_GT(replayed, 0);
}

}  // namespace
}  // namespace banzuke::testing
