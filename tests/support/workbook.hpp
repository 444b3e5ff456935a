#pragma once

#include <map>
#include <string>

namespace banzuke::testing {

/// The files of a zip, by name.
using Parts = std::map<std::string, std::string>;

/// A workbook with the sheets `Results` and `Notes`, the second empty. `rows` is the XML of the
/// first one's rows. Its styles are 1, a date; 2, a Japanese date; 3, `000`; and 4, a time.
Parts workbook_parts(const std::string& rows, const std::string& shared_strings = {});

std::string zipped(const Parts& parts);

}  // namespace banzuke::testing
