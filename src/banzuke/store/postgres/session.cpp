#include "banzuke/store/postgres/session.hpp"

#include <algorithm>
#include <bit>

#include <poll.h>

namespace banzuke::store::postgres {
namespace {

constexpr int binary = 1;
/// Bounds the memory of a transaction that defers without end.
constexpr std::size_t most_waiting_rows = 16'384;

class ReplyRow final : public Row {
 public:
  ReplyRow(const PGresult* reply, int row) : reply_(reply), row_(row) {}

 private:
  [[nodiscard]] std::optional<Value::Type> type_at(int column) const override {
    if (PQgetisnull(reply_, row_, column) != 0) return std::nullopt;
    return type_of(PQftype(reply_, column));
  }
  /// Of any width, with its high byte first.
  [[nodiscard]] std::int64_t whole_at(int column) const override {
    const std::string_view bytes = text_at(column);
    std::uint64_t bits = !bytes.empty() && (bytes.front() & 0x80) != 0 ? ~std::uint64_t{0} : 0;
    for (const char byte : bytes) bits = bits << 8 | static_cast<unsigned char>(byte);
    return static_cast<std::int64_t>(bits);
  }
  [[nodiscard]] double real_at(int column) const override {
    return std::bit_cast<double>(whole_at(column));
  }
  [[nodiscard]] std::string_view text_at(int column) const override {
    return {PQgetvalue(reply_, row_, column),
            static_cast<std::size_t>(PQgetlength(reply_, row_, column))};
  }

  const PGresult* reply_;
  int row_;
};

/// The arrays that libpq takes parameters in. They point into the columns.
struct Parameters {
  Parameters(std::vector<Column>& columns, Form form)
      : count(static_cast<int>(columns.size())), formats(columns.size(), binary) {
    for (Column& column : columns) {
      const std::string_view bytes = column.data(form);
      types.push_back(column.type_oid(form));
      data.push_back(
          bytes.data());  // NOLINT(bugprone-suspicious-stringview-data-usage): with its length
      lengths.push_back(static_cast<int>(bytes.size()));
    }
  }

  int count;
  std::vector<int> formats;
  std::vector<Oid> types;
  std::vector<const char*> data;
  std::vector<int> lengths;
};

}  // namespace

Result<std::unique_ptr<Session>> Session::open(Settings settings) {
  auto session = std::make_unique<Session>(std::move(settings));
  BANZUKE_TRY(session->get_ready());
  return session;
}

Result<void> Session::get_ready() {
  if (in_transaction_) {
    if (is_lost()) return database_error("the connection was lost");
    return {};
  }
  BANZUKE_ASSIGN(const bool is_new, socket_.connect());
  if (!is_new) return {};
  prepared_.clear();
  ++connections_;
  return {};
}

Result<void> Session::begin(const char* sql) {
  BANZUKE_TRY(get_ready());
  in_transaction_ = true;
  waiting_.push_back({sql});
  return {};
}

Result<void> Session::begin_snapshot() {
  return begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
}

Result<void> Session::begin_writing() { return begin("BEGIN"); }

Result<void> Session::commit() {
  waiting_.push_back({"COMMIT"});
  BANZUKE_ASSIGN(const Reply reply, exchange());
  in_transaction_ = false;
  // A transaction in which something failed answers its COMMIT with ROLLBACK.
  if (std::string_view(PQcmdStatus(reply.get())) == "COMMIT") return {};
  return database_error("the transaction was rolled back");
}

void Session::roll_back() {
  waiting_.clear();
  waiting_rows_ = 0;
  if (!std::exchange(in_transaction_, false)) return;
  if (!is_lost() && PQtransactionStatus(socket_.get()) != PQTRANS_IDLE &&
      !socket_.run_script("ROLLBACK")) {
    socket_.close();
  }
  // The server may not know of the loss, and hold our locks until a new connection frees them.
  if (is_lost()) static_cast<void>(get_ready());
}

Result<void> Session::run_script(const std::string& sql) {
  BANZUKE_TRY(flush());
  return socket_.run_script(sql);
}

Result<void> Session::defer_values(const char* sql, std::span<const Value> given) {
  require(in_transaction_, "a write is deferred only within a transaction");
  if (!std::ranges::all_of(given, is_storable)) {
    return database_error("cannot hold text with a zero byte, or that is not UTF-8");
  }
  auto statement = std::ranges::find(waiting_, sql, &Statement::sql);
  if (statement == waiting_.end()) {
    statement = waiting_.insert(statement, {sql});
  } else {
    statement->form = Form::for_each;
  }
  add_row(statement->columns, given);
  return ++waiting_rows_ < most_waiting_rows ? Result<void>() : flush();
}

Result<void> Session::flush() {
  if (waiting_.empty()) return get_ready();
  BANZUKE_TRY(exchange());
  return {};
}

Result<Session::Prepared*> Session::send(Statement& statement) {
  const Parameters parameters(statement.columns, statement.form);
  Prepared& prepared = prepared_[{statement.sql, statement.form}];
  if (prepared.name.empty()) prepared.name = std::to_string(prepared_.size());
  if (!prepared.exists) {
    const std::string sql = translate(statement.sql, statement.form, statement.columns.size());
    if (PQsendPrepare(socket_.get(), prepared.name.c_str(), sql.c_str(), parameters.count,
                      parameters.types.data()) == 0) {
      return socket_.lose();
    }
  }
  if (PQsendQueryPrepared(socket_.get(), prepared.name.c_str(), parameters.count,
                          parameters.data.data(), parameters.lengths.data(),
                          parameters.formats.data(), binary) == 0) {
    return socket_.lose();
  }
  return prepared.exists ? nullptr : &prepared;
}

Result<Reply> Session::exchange() {
  std::vector<Statement> statements = std::exchange(waiting_, {});
  waiting_rows_ = 0;
  BANZUKE_TRY(get_ready());
  if (PQenterPipelineMode(socket_.get()) == 0) return socket_.lose();
  // For each reply to come, what it prepares, or null.
  std::vector<Prepared*> expected;
  for (Statement& statement : statements) {
    BANZUKE_ASSIGN(Prepared* const preparing, send(statement));
    if (preparing != nullptr) expected.push_back(preparing);
    expected.push_back(nullptr);
  }
  if (PQpipelineSync(socket_.get()) == 0) return socket_.lose();

  // After one fails, the server skips the rest.
  std::optional<Error> failure;
  Reply last(nullptr, PQclear);
  for (Prepared* const preparing : expected) {
    Result<Reply> reply = socket_.last_reply();
    if (!reply) return failure.value_or(reply.error());
    last = std::move(*reply);
    if (!failure) failure = failure_in(last.get());
    if (preparing != nullptr && !failure) preparing->exists = true;
  }
  const Result<Reply> end = socket_.next_reply();
  if (!end) return failure.value_or(end.error());
  if (PQresultStatus(end->get()) != PGRES_PIPELINE_SYNC || PQexitPipelineMode(socket_.get()) == 0) {
    return failure.value_or(socket_.lose());
  }
  return failure ? Result<Reply>(*failure) : std::move(last);
}

Result<void> Session::query(const char* sql, std::span<const Value> given, Rows rows,
                            const VisitRow& visit) {
  Statement statement{sql};
  add_row(statement.columns, given);
  if (rows == Rows::many) return stream(std::move(statement), visit);
  waiting_.push_back(std::move(statement));
  BANZUKE_ASSIGN(const Reply reply, exchange());
  bool more = true;
  for (int at = 0; more && at < PQntuples(reply.get()); ++at) {
    ReplyRow row(reply.get(), at);
    BANZUKE_ASSIGN(more, visit(row));
  }
  return {};
}

Result<void> Session::query_each(const char* sql, std::span<const Value> keys, std::size_t width,
                                 const VisitFound& visit) {
  for (std::size_t first = 0; !keys.empty(); first += most_waiting_rows) {
    Statement& statement = waiting_.emplace_back(Statement{sql, Form::for_each});
    for (std::size_t count = 0; count < most_waiting_rows && !keys.empty(); ++count) {
      add_row(statement.columns, keys.first(width));
      keys = keys.subspan(width);
    }
    BANZUKE_ASSIGN(const Reply reply, exchange());
    std::size_t stopped = 0;
    for (int at = 0; at < PQntuples(reply.get()); ++at) {
      ReplyRow row(reply.get(), at);
      const auto number = row.next<std::size_t>();
      if (number == stopped) continue;
      BANZUKE_ASSIGN(const bool more, visit(first + number - 1, row));
      if (!more) stopped = number;
    }
  }
  return {};
}

Result<void> Session::stream(Statement statement, const VisitRow& visit) {
  BANZUKE_TRY(flush());
  const Parameters parameters(statement.columns, Form::plain);
  const std::string sql = translate(statement.sql, Form::plain, statement.columns.size());
  if (PQsendQueryParams(socket_.get(), sql.c_str(), parameters.count, parameters.types.data(),
                        parameters.data.data(), parameters.lengths.data(),
                        parameters.formats.data(), binary) == 0 ||
      PQsetSingleRowMode(socket_.get()) == 0) {
    return socket_.lose();
  }
  Result<bool> more = true;
  while (true) {
    BANZUKE_ASSIGN(const Reply reply, socket_.next_reply());
    if (!reply) break;
    if (std::optional<Error> failure = failure_in(reply.get())) more = *std::move(failure);
    ReplyRow row(reply.get(), 0);
    if (more && *more && PQntuples(reply.get()) > 0) more = visit(row);
  }
  // libpq leaves single-row mode on for the first query of a pipeline, but not after a plain one.
  const Result<void> reset = socket_.run_script("");
  return more ? reset : more.error();
}

void Session::wait(Duration longest, int wake, std::string_view ignored) {
  using Steady = std::chrono::steady_clock;
  const Steady::time_point until = Steady::now() + longest;
  while (true) {
    bool told = false;
    while (PGnotify* note = is_lost() ? nullptr : PQnotifies(socket_.get())) {
      told |= note->extra != ignored;
      PQfreemem(note);
    }
    const auto left = std::chrono::ceil<Duration>(until - Steady::now());
    if (told || left <= Duration{0}) return;
    std::array watched{pollfd{wake, POLLIN, 0},
                       pollfd{is_lost() ? -1 : PQsocket(socket_.get()), POLLIN, 0}};
    poll(watched.data(), watched.size(), static_cast<int>(left.count()));
    if (watched[0].revents != 0) return;
    if (watched[1].revents != 0 && PQconsumeInput(socket_.get()) == 0) socket_.close();
  }
}

}  // namespace banzuke::store::postgres
