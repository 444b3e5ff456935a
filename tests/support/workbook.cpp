#include "support/workbook.hpp"

#include <zip.h>

#include "banzuke/base/result.hpp"

namespace banzuke::testing {

Parts workbook_parts(const std::string& rows, const std::string& shared_strings) {
  return {
      {"xl/workbook.xml",
       R"(<workbook xmlns:r="r"><workbookPr/><sheets><sheet name="Results" r:id="a"/>)"
       R"(<sheet name="Notes" r:id="b"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels",
       R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="one.xml"/>)"
       R"(<Relationship Id="b" Type="x/worksheet" Target="/xl/two.xml"/>)"
       R"(<Relationship Id="c" Type="x/styles" Target="styles.xml"/>)"
       R"(<Relationship Id="d" Type="x/sharedStrings" Target="strings.xml"/></Relationships>)"},
      {"xl/styles.xml",
       R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-411]yyyy&quot;年&quot;m"/>)"
       R"(<numFmt numFmtId="165" formatCode="000"/></numFmts>)"
       R"(<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>)"
       R"(<xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="20"/>)"
       R"(</cellXfs></styleSheet>)"},
      {"xl/strings.xml", "<sst>" + shared_strings + "</sst>"},
      {"xl/one.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"},
      {"xl/two.xml", "<worksheet><sheetData/></worksheet>"}};
}

std::string zipped(const Parts& parts) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, text] : parts) {
    const zip_int64_t index = zip_file_add(
        archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    // Setting up to compress a small part would take most of a fuzzer's time.
    zip_set_file_compression(archive, index, text.size() < 10'000 ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                             1);
  }
  require(zip_close(archive) == 0, "a zip can be made in memory");
  zip_stat_t status;
  zip_source_stat(memory, &status);
  std::string bytes(status.size, '\0');
  zip_source_open(memory);
  zip_source_read(memory, bytes.data(), bytes.size());
  zip_source_close(memory);
  zip_source_free(memory);
  return bytes;
}

}  // namespace banzuke::testing
