#pragma once

#include <optional>
#include <string_view>

#include "banzuke/formats/history/xlsx/archive.hpp"

struct XML_ParserStruct;  // NOLINT(readability-identifier-naming): expat names it

namespace banzuke::formats::history::xlsx {

class Attributes {
 public:
  explicit Attributes(const char** pairs) : pairs_(pairs) {}
  /// By its name without a prefix. Empty if there is none.
  std::string_view operator[](std::string_view name) const;

 private:
  const char** pairs_;
};

/// Reads a part with expat, telling a subclass what it finds. Names come without their prefixes.
class XmlReader {
 public:
  explicit XmlReader(Archive::Part part);
  virtual ~XmlReader();
  XmlReader(const XmlReader&) = delete;
  XmlReader& operator=(const XmlReader&) = delete;

  /// Reads on until `pause` is called, which gives true, or to the end.
  Result<bool> read();

 protected:
  virtual void on_open(std::string_view name, Attributes attributes) = 0;
  virtual void on_close(std::string_view /*name*/) {}
  virtual void on_text(std::string_view /*text*/) {}

  void pause();
  void fail(Error error);
  [[nodiscard]] std::uint64_t bytes_read() const { return fed_; }

 private:
  friend struct XmlCallbacks;

  Archive::Part part_;
  XML_ParserStruct* parser_;
  std::optional<Error> failure_;
  std::uint64_t fed_ = 0;
  /// How much had been fed when expat last found anything.
  std::uint64_t fed_at_event_ = 0;
  int depth_ = 0;
  bool paused_ = false;
  bool ended_ = false;
};

/// Gathers the text of a string, in `si` or `is`: all its runs, without their phonetic guides.
class RichText {
 public:
  void on_open(std::string_view name);
  void on_close(std::string_view name);
  void on_text(std::string_view text);
  /// What has gathered, with escapes such as `_x000D_` undone; and begins again.
  std::string take();
  [[nodiscard]] std::size_t size() const { return text_.size(); }

 private:
  std::string text_;
  bool in_text_ = false;
  bool in_guide_ = false;
};

}  // namespace banzuke::formats::history::xlsx
