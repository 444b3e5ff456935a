#include "banzuke/formats/history/xlsx/workbook.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/numbers.hpp"
#include "banzuke/formats/history/xlsx/xml.hpp"

namespace banzuke::formats::history::xlsx {
namespace {

constexpr std::size_t most_tabs = 1000;
constexpr std::size_t most_links = 10'000;

using OnOpen = std::function<void(std::string_view name, Attributes attributes)>;

/// For the parts that are kept in memory, which have a lower limit.
class KeptPart final : public XmlReader {
 public:
  KeptPart(Archive::Part part, std::uint64_t limit, OnOpen visit, Workbook* strings)
      : XmlReader(std::move(part)), limit_(limit), visit_(std::move(visit)), strings_(strings) {}

 private:
  void on_open(std::string_view name, Attributes attributes) override {
    check_size();
    if (visit_) visit_(name, attributes);
    text_.on_open(name);
  }
  void on_text(std::string_view text) override {
    check_size();
    text_.on_text(text);
  }
  void on_close(std::string_view name) override {
    text_.on_close(name);
    if (name != "si" || strings_ == nullptr) return;
    strings_->shared_text += text_.take();
    strings_->shared_ends.push_back(strings_->shared_text.size());
  }
  void check_size() {
    if (bytes_read() > limit_ / 4) fail(unpacks_too_far(limit_));
  }

  std::uint64_t limit_;
  OnOpen visit_;
  Workbook* strings_;
  RichText text_;
};

Result<void> read_part(Archive& archive, const std::string& name, OnOpen visit,
                       Workbook* strings = nullptr) {
  const std::optional<std::int64_t> index = archive.find(name);
  if (!index) return damaged("it lacks its part " + in_quotes(name));
  BANZUKE_ASSIGN(Archive::Part part, archive.open_part(*index));
  BANZUKE_TRY(KeptPart(std::move(part), archive.limit(), std::move(visit), strings).read());
  return {};
}

struct Link {
  std::string id;
  /// The last word of its type, such as `worksheet`.
  std::string kind;
  std::string part;
};

/// The parts that `owner` refers to. An empty owner is the file as a whole.
Result<std::vector<Link>> read_links(Archive& archive, const std::filesystem::path& owner) {
  const std::filesystem::path folder = owner.parent_path();
  std::vector<Link> links;
  const auto add = [&](std::string_view name, Attributes attributes) {
    if (name != "Relationship" || links.size() == most_links) return;
    const std::string_view type = attributes["Type"];
    const std::string_view target = attributes["Target"].substr(0, 1024);
    links.push_back({std::string(attributes["Id"]), std::string(type.substr(type.rfind('/') + 1)),
                     (folder / target).lexically_normal().relative_path()});
  };
  BANZUKE_TRY(read_part(archive, folder / "_rels" / (owner.filename().string() + ".rels"), add));
  return links;
}

Result<void> read_tabs(Workbook& book, const std::string& part, const std::vector<Link>& links) {
  std::vector<std::pair<Tab, std::string>> listed;
  const auto visit = [&](std::string_view name, Attributes attributes) {
    if (name == "workbookPr" &&
        (attributes["date1904"] == "1" || attributes["date1904"] == "true")) {
      book.day_zero = DayZero::in_1904;
    }
    if (name != "sheet" || listed.size() > most_tabs) return;
    const bool hidden = !attributes["state"].empty() && attributes["state"] != "visible";
    listed.emplace_back(Tab{std::string(attributes["name"]), 0, hidden}, attributes["id"]);
  };
  BANZUKE_TRY(read_part(*book.archive, part, visit));
  if (listed.size() > most_tabs) {
    return Error{ErrorCode::too_large, "", "has more than the limit of 1000 sheets"};
  }
  for (auto& [tab, id] : listed) {
    const auto link = std::ranges::find(links, id, &Link::id);
    if (link != links.end() && link->kind != "worksheet") continue;
    const auto index = link == links.end() ? std::nullopt : book.archive->find(link->part);
    if (!index || std::ranges::count(book.tabs, *index, &Tab::part) > 0) {
      return damaged("it lacks the sheet " + in_quotes(tab.name));
    }
    tab.part = *index;
    book.tabs.push_back(std::move(tab));
  }
  return {};
}

Result<void> read_formats(Workbook& book, const std::string& part) {
  std::map<int, NumberFormat> coded;
  bool in_cell_styles = false;
  return read_part(*book.archive, part, [&](std::string_view name, Attributes attributes) {
    const int id = plain_digits(attributes["numFmtId"]).value_or(0);
    if (name == "numFmt") coded[id] = coded_format(attributes["formatCode"]);
    if (name.ends_with("Xfs")) in_cell_styles = name == "cellXfs";
    if (name != "xf" || !in_cell_styles) return;
    book.formats.push_back(coded.contains(id) ? coded[id] : built_in_format(id));
  });
}

Result<std::string> find_main_part(Archive& archive) {
  if (archive.find("_rels/.rels")) {
    BANZUKE_ASSIGN(const std::vector<Link> links, read_links(archive, ""));
    const auto main = std::ranges::find(links, "officeDocument", &Link::kind);
    if (main != links.end() && main->part.ends_with(".xml")) return main->part;
  }
  if (archive.find("xl/workbook.xml")) return std::string("xl/workbook.xml");
  return Error{ErrorCode::malformed, "",
               "is a zip file, but no xlsx workbook; unpack it, or save the sheet as xlsx or CSV"};
}

}  // namespace

Result<std::shared_ptr<const Workbook>> read_workbook(const SeekableFile& file,
                                                      std::uint64_t unpacked_limit) {
  const auto book = std::make_shared<Workbook>();
  BANZUKE_ASSIGN(book->archive, Archive::open(file, unpacked_limit));
  BANZUKE_ASSIGN(const std::string main, find_main_part(*book->archive));
  BANZUKE_ASSIGN(const std::vector<Link> links, read_links(*book->archive, main));
  BANZUKE_TRY(read_tabs(*book, main, links));
  if (book->tabs.empty()) return Error{ErrorCode::malformed, "", "is a document with no sheets"};
  if (const auto styles = std::ranges::find(links, "styles", &Link::kind); styles != links.end()) {
    BANZUKE_TRY(read_formats(*book, styles->part));
  }
  const auto strings = std::ranges::find(links, "sharedStrings", &Link::kind);
  if (strings != links.end() && book->archive->find(strings->part)) {
    BANZUKE_TRY(read_part(*book->archive, strings->part, nullptr, book.get()));
  }
  return std::shared_ptr<const Workbook>(book);
}

}  // namespace banzuke::formats::history::xlsx
