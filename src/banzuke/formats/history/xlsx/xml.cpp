#include "banzuke/formats/history/xlsx/xml.hpp"

#include <charconv>
#include <cstring>

#include <expat.h>
#include <unicode/unistr.h>

#include "banzuke/base/limits.hpp"

namespace banzuke::formats::history::xlsx {
namespace {

constexpr int piece_bytes = 64 << 10;
constexpr int deepest = 64;

std::string_view without_prefix(const char* name) {
  const char* colon = std::strchr(name, ':');
  return colon == nullptr ? name : colon + 1;
}

std::optional<char16_t> leading_escape(std::string_view text) {
  if (text.size() < 7 || !text.starts_with("_x") || text[6] != '_') return std::nullopt;
  std::uint16_t unit = 0;
  if (std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6]) return std::nullopt;
  return unit;
}

}  // namespace

struct XmlCallbacks {
  /// Null once it has failed, as expat may still report a little.
  static XmlReader* listening(void* self) {
    auto* reader = static_cast<XmlReader*>(self);
    reader->fed_at_event_ = reader->fed_;
    return reader->failure_ ? nullptr : reader;
  }
  static void open(void* self, const char* name, const char** attributes) {
    XmlReader* reader = listening(self);
    if (reader == nullptr) return;
    if (++reader->depth_ > deepest) return reader->fail(damaged("its XML is nested too deep"));
    reader->on_open(without_prefix(name), Attributes(attributes));
  }
  static void close(void* self, const char* name) {
    XmlReader* reader = listening(self);
    if (reader == nullptr) return;
    --reader->depth_;
    reader->on_close(without_prefix(name));
  }
  static void text(void* self, const char* bytes, int size) {
    XmlReader* reader = listening(self);
    if (reader != nullptr) reader->on_text({bytes, static_cast<std::size_t>(size)});
  }
  /// Its entities could multiply the text, and no spreadsheet writes one.
  static void doctype(void* self, const char*, const char*, const char*, int) {
    static_cast<XmlReader*>(self)->fail(damaged("its XML has a DOCTYPE"));
  }
};

std::string_view Attributes::operator[](std::string_view name) const {
  for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
    if (without_prefix(pair[0]) == name && std::strncmp(pair[0], "xmlns", 5) != 0) return pair[1];
  }
  return {};
}

XmlReader::XmlReader(Archive::Part part)
    : part_(std::move(part)), parser_(XML_ParserCreate(nullptr)) {
  require(parser_ != nullptr, "there is memory for a parser");
  XML_SetUserData(parser_, this);
  XML_SetElementHandler(parser_, XmlCallbacks::open, XmlCallbacks::close);
  XML_SetCharacterDataHandler(parser_, XmlCallbacks::text);
  XML_SetStartDoctypeDeclHandler(parser_, XmlCallbacks::doctype);
}

XmlReader::~XmlReader() { XML_ParserFree(parser_); }

Result<bool> XmlReader::read() {
  while (paused_ || !ended_) {
    XML_Status status = XML_STATUS_ERROR;
    if (paused_) {
      status = XML_ResumeParser(parser_);
    } else if (void* piece = XML_GetBuffer(parser_, piece_bytes)) {
      BANZUKE_ASSIGN(const std::size_t size, part_.read({static_cast<char*>(piece), piece_bytes}));
      fed_ += size;
      ended_ = size == 0;
      status = XML_ParseBuffer(parser_, static_cast<int>(size), ended_ ? 1 : 0);
    }
    if (failure_) return *failure_;
    if (status == XML_STATUS_ERROR) return damaged(XML_ErrorString(XML_GetErrorCode(parser_)));
    // Expat holds an unfinished tag, and may parse it again with every piece.
    if (fed_ - fed_at_event_ > 2 * limits::history_line_bytes) return damaged("a tag does not end");
    paused_ = status == XML_STATUS_SUSPENDED;
    if (paused_) return true;
  }
  return false;
}

void XmlReader::pause() { XML_StopParser(parser_, XML_TRUE); }

void XmlReader::fail(Error error) {
  if (!failure_) failure_ = std::move(error);
  XML_StopParser(parser_, XML_FALSE);
}

void RichText::on_open(std::string_view name) {
  in_guide_ |= name == "rPh";
  in_text_ = name == "t" || name == "v";
}

void RichText::on_close(std::string_view name) {
  in_guide_ &= name != "rPh";
  in_text_ = false;
}

void RichText::on_text(std::string_view text) {
  if (in_text_ && !in_guide_) text_ += text;
}

std::string RichText::take() {
  std::string text = std::exchange(text_, {});
  if (text.find("_x") == std::string::npos) return text;
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    // Neighbouring escapes may be the halves of one character.
    icu::UnicodeString units;
    for (; const auto unit = leading_escape(rest); rest.remove_prefix(7)) units.append(*unit);
    units.toUTF8String(plain);
    if (rest.empty()) break;
    plain += rest.front();
    rest.remove_prefix(1);
  }
  return plain;
}

}  // namespace banzuke::formats::history::xlsx
