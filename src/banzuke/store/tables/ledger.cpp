#include "banzuke/store/tables/ledger.hpp"

#include <algorithm>

namespace banzuke::store {

using namespace service;

Result<void> write(Connection& connection, const LedgerRow& row) {
  return connection.defer(
      "INSERT INTO ledger (account, currency, seq, cause, kind, reference, amount, balance) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      row.of.account, row.of.currency, row.seq, row.cause, row.kind, row.reference, row.amount,
      row.balance);
}

Result<void> write(Connection& connection, const TransferRow& row) {
  return connection.defer("INSERT INTO transfers (id, seq) VALUES (?, ?)", row.id, row.seq);
}

Result<std::vector<std::int64_t>> read_balances(Connection& connection,
                                                std::span<const AccountName> names) {
  std::vector<std::int64_t> balances(names.size());
  BANZUKE_TRY(connection.look_up(
      "SELECT balance FROM ledger WHERE account = ? AND currency = ? ORDER BY seq DESC LIMIT 1",
      names, [](const AccountName& name) { return values(name.account, name.currency); },
      [&](std::size_t at, Row& row) { row.read(balances[at]); }));
  return balances;
}

Result<std::vector<std::optional<TransferRow>>> read_transfers(Connection& connection,
                                                               std::span<const std::string> ids) {
  std::vector<std::optional<TransferRow>> transfers(ids.size());
  BANZUKE_TRY(
      connection.look_up("SELECT id, seq, (SELECT digest FROM journal j WHERE j.seq = t.seq) FROM "
                         "transfers t WHERE id = ?",
                         ids, values<std::string>, [&](std::size_t at, Row& row) {
                           TransferRow& transfer = transfers[at].emplace();
                           row.read(transfer.id, transfer.seq, transfer.digest);
                         }));
  return transfers;
}

Result<std::vector<Balance>> read_balances(Connection& connection, Account account) {
  std::vector<Balance> balances;
  // From each currency straight to the next, past however many entries it has.
  for (AccountName last{account};;) {
    AccountName next{account};
    BANZUKE_TRY(connection.each(
        "SELECT currency FROM ledger WHERE account = ? AND currency > ? ORDER BY currency LIMIT 1",
        [&](Row& row) { row.read(next.currency); }, account, last.currency));
    if (next.currency.empty()) return balances;
    BANZUKE_ASSIGN(const auto amounts, read_balances(connection, std::span(&next, 1)));
    balances.push_back({next, amounts.front()});
    last = std::move(next);
  }
}

Result<std::vector<LedgerRow>> read_statement(Connection& connection, Account account,
                                              std::optional<std::string_view> currency, Page page) {
  BANZUKE_ASSIGN(const std::vector<Balance> balances, read_balances(connection, account));
  std::vector<LedgerRow> entries;
  for (const Balance& balance : balances) {
    if (currency && currency != balance.of.currency) continue;
    BANZUKE_TRY(connection.each(
        "SELECT l.seq, cause, l.kind, reference, amount, balance, at, ladder FROM ledger l "
        "JOIN journal j ON j.seq = cause WHERE account = ? AND currency = ? AND l.seq < ? "
        "ORDER BY l.seq DESC LIMIT ?",
        [&](Row& row) {
          LedgerRow& entry = entries.emplace_back(LedgerRow{balance.of});
          row.read(entry.seq, entry.cause, entry.kind, entry.reference, entry.amount, entry.balance,
                   entry.at, entry.ladder);
        },
        account, balance.of.currency, page.before, page.rows));
    std::ranges::sort(entries, std::greater{}, &LedgerRow::seq);
    entries.resize(std::min<std::size_t>(entries.size(), page.rows));
  }
  return entries;
}

}  // namespace banzuke::store
