#include "banzuke/store/sqlite/setup.hpp"
#include "banzuke/store/sqlite_store.hpp"
#include "banzuke/store/tables/head.hpp"
#include "banzuke/store/writing.hpp"

namespace banzuke::store {
namespace {

using namespace service;

class FileStore final : public TableStore {
 public:
  FileStore(std::unique_ptr<sqlite::File> file, const std::string& path)
      : TableStore(*file), file_(std::move(file)), open_files_(path) {}

  Result<Turn> begin() override {
    BANZUKE_TRY(open_files_.check_in_place());
    BANZUKE_TRY(file_->begin_writing());
    BANZUKE_ASSIGN(began_, read_head(*file_));
    return Turn{began_};
  }

  Result<void> commit(const Changes& changes) override {
    BANZUKE_TRY(write_changes(began_, changes));
    return file_->commit();
  }

 private:
  std::unique_ptr<sqlite::File> file_;
  sqlite::OpenFiles open_files_;
  Head began_;
};

}  // namespace

Result<std::unique_ptr<Store>> open_sqlite_store(const std::string& path) {
  BANZUKE_ASSIGN(auto file, sqlite::open_for_writing(path));
  return std::unique_ptr<Store>(std::make_unique<FileStore>(std::move(file), path));
}

}  // namespace banzuke::store
