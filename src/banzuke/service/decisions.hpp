#pragma once

#include <string_view>

#include "banzuke/service/batch.hpp"
#include "banzuke/service/commands.hpp"
#include "banzuke/service/event_types.hpp"

// Two functions for each command. `state_needs` names the rows that it may read, and is
// called until it names no more. `decide` then
// checks it, and either writes into the batch or refuses and leaves the batch as it was.
namespace banzuke::service {

void state_needs(const RecordResult& command, Batch& batch);
Result<Outcome> decide(const RecordResult& command, std::string_view actor, Batch& batch);

void state_needs(const AdjustStanding& command, Batch& batch);
Result<Outcome> decide(const AdjustStanding& command, std::string_view actor, Batch& batch);

void state_needs(const NamePlayer& command, Batch& batch);
Result<Outcome> decide(const NamePlayer& command, std::string_view actor, Batch& batch);

void state_needs(const ErasePlayer& command, Batch& batch);
Result<Outcome> decide(const ErasePlayer& command, std::string_view actor, Batch& batch);

void state_needs(const ApplyRules& command, Batch& batch);
Result<Outcome> decide(const ApplyRules& command, std::string_view actor, Batch& batch);

void state_needs(const Transfer& command, Batch& batch);
Result<Outcome> decide(const Transfer& command, std::string_view actor, Batch& batch);

void state_needs(const HoldStakes& command, Batch& batch);
Result<Outcome> decide(const HoldStakes& command, std::string_view actor, Batch& batch);

void state_needs(const ChangeKey& command, Batch& batch);
Result<Outcome> decide(const ChangeKey& command, std::string_view actor, Batch& batch);

void state_needs(const SetSite& command, Batch& batch);
Result<Outcome> decide(const SetSite& command, std::string_view actor, Batch& batch);

void state_needs(const SetWebhook& command, Batch& batch);
Result<Outcome> decide(const SetWebhook& command, std::string_view actor, Batch& batch);

void state_needs(const RemoveWebhook& command, Batch& batch);
Result<Outcome> decide(const RemoveWebhook& command, std::string_view actor, Batch& batch);

void state_needs(const NoteDelivery& command, Batch& batch);
Result<Outcome> decide(const NoteDelivery& command, std::string_view actor, Batch& batch);

void state_needs(const NoteSignIn& command, Batch& batch);
Result<Outcome> decide(const NoteSignIn& command, std::string_view actor, Batch& batch);

void state_needs(const ReplayMatch& command, Batch& batch);
Result<Outcome> decide(const ReplayMatch& command, std::string_view actor, Batch& batch);

void state_needs(const ReplayCorrection& command, Batch& batch);
Result<Outcome> decide(const ReplayCorrection& command, std::string_view actor, Batch& batch);

void state_needs(const JoinQueue& command, Batch& batch);
Result<Outcome> decide(const JoinQueue& command, std::string_view actor, Batch& batch);

void state_needs(const CancelTicket& command, Batch& batch);
Result<Outcome> decide(const CancelTicket& command, std::string_view actor, Batch& batch);

void state_needs(const FormMatch& command, Batch& batch);
Result<Outcome> decide(const FormMatch& command, std::string_view actor, Batch& batch);

void state_needs(const OpenMatch& command, Batch& batch);
Result<Outcome> decide(const OpenMatch& command, std::string_view actor, Batch& batch);

void state_needs(const PlayMatch& command, Batch& batch);
Result<Outcome> decide(const PlayMatch& command, std::string_view actor, Batch& batch);

void state_needs(const OpenRoom& command, Batch& batch);
Result<Outcome> decide(const OpenRoom& command, std::string_view actor, Batch& batch);

void state_needs(const JoinRoom& command, Batch& batch);
Result<Outcome> decide(const JoinRoom& command, std::string_view actor, Batch& batch);

void state_needs(const LeaveRoom& command, Batch& batch);
Result<Outcome> decide(const LeaveRoom& command, std::string_view actor, Batch& batch);

void state_needs(const ChangeParty& command, Batch& batch);
Result<Outcome> decide(const ChangeParty& command, std::string_view actor, Batch& batch);

void state_needs(const Expire& command, Batch& batch);
Result<Outcome> decide(const Expire& command, std::string_view actor, Batch& batch);

void state_needs(const Prune& command, Batch& batch);
Result<Outcome> decide(const Prune& command, std::string_view actor, Batch& batch);

void state_needs(const StartJob& command, Batch& batch);
Result<Outcome> decide(const StartJob& command, std::string_view actor, Batch& batch);

void state_needs(const EndJob& command, Batch& batch);
Result<Outcome> decide(const EndJob& command, std::string_view actor, Batch& batch);

void state_needs(const BeginRun& command, Batch& batch);
Result<Outcome> decide(const BeginRun& command, std::string_view actor, Batch& batch);

void state_needs(const Unstage& command, Batch& batch);
Result<Outcome> decide(const Unstage& command, std::string_view actor, Batch& batch);

void state_needs(const StageSeats& command, Batch& batch);
Result<Outcome> decide(const StageSeats& command, std::string_view actor, Batch& batch);

void state_needs(const ApplyCorrection& command, Batch& batch);
Result<Outcome> decide(const ApplyCorrection& command, std::string_view actor, Batch& batch);

void state_needs(const CopyHistory& command, Batch& batch);
Result<Outcome> decide(const CopyHistory& command, std::string_view actor, Batch& batch);

void state_needs(const AddImported& command, Batch& batch);
Result<Outcome> decide(const AddImported& command, std::string_view actor, Batch& batch);

void state_needs(const AnswerReadyCheck& command, Batch& batch);
Result<Outcome> decide(const AnswerReadyCheck& command, std::string_view actor, Batch& batch);

void state_needs(const FillSeat& command, Batch& batch);
Result<Outcome> decide(const FillSeat& command, std::string_view actor, Batch& batch);

void state_needs(const AttachReplay& command, Batch& batch);
Result<Outcome> decide(const AttachReplay& command, std::string_view actor, Batch& batch);

void state_needs(const ChangeConduct& command, Batch& batch);
Result<Outcome> decide(const ChangeConduct& command, std::string_view actor, Batch& batch);

void state_needs(const SetPlan& command, Batch& batch);
Result<Outcome> decide(const SetPlan& command, std::string_view actor, Batch& batch);

void state_needs(const SetBlock& command, Batch& batch);
Result<Outcome> decide(const SetBlock& command, std::string_view actor, Batch& batch);

void state_needs(const EndSeason& command, Batch& batch);
Result<Outcome> decide(const EndSeason& command, std::string_view actor, Batch& batch);

void state_needs(const AwardPrizes& command, Batch& batch);
Result<Outcome> decide(const AwardPrizes& command, std::string_view actor, Batch& batch);

void state_needs(const TakeIdleStep& command, Batch& batch);
Result<Outcome> decide(const TakeIdleStep& command, std::string_view actor, Batch& batch);

void state_needs(const FileCases& command, Batch& batch);
Result<Outcome> decide(const FileCases& command, std::string_view actor, Batch& batch);

void state_needs(const DecideCase& command, Batch& batch);
Result<Outcome> decide(const DecideCase& command, std::string_view actor, Batch& batch);

void state_needs(const EnterTournament& command, Batch& batch);
Result<Outcome> decide(const EnterTournament& command, std::string_view actor, Batch& batch);

void state_needs(const SetTournament& command, Batch& batch);
Result<Outcome> decide(const SetTournament& command, std::string_view actor, Batch& batch);

void state_needs(const CancelTournament& command, Batch& batch);
Result<Outcome> decide(const CancelTournament& command, std::string_view actor, Batch& batch);

void state_needs(const ChangeEntry& command, Batch& batch);
Result<Outcome> decide(const ChangeEntry& command, std::string_view actor, Batch& batch);

void state_needs(const StartRound& command, Batch& batch);
Result<Outcome> decide(const StartRound& command, std::string_view actor, Batch& batch);

void state_needs(const ApplyDraw& command, Batch& batch);
Result<Outcome> decide(const ApplyDraw& command, std::string_view actor, Batch& batch);

void state_needs(const WindUp& command, Batch& batch);
Result<Outcome> decide(const WindUp& command, std::string_view actor, Batch& batch);

void state_needs(const TendFixture& command, Batch& batch);
Result<Outcome> decide(const TendFixture& command, std::string_view actor, Batch& batch);

void state_needs(const ReportGame& command, Batch& batch);
Result<Outcome> decide(const ReportGame& command, std::string_view actor, Batch& batch);

void state_needs(const ReviseFixture& command, Batch& batch);
Result<Outcome> decide(const ReviseFixture& command, std::string_view actor, Batch& batch);

void state_needs(const MoveFunds& command, Batch& batch);
Result<Outcome> decide(const MoveFunds& command, std::string_view actor, Batch& batch);

}  // namespace banzuke::service
