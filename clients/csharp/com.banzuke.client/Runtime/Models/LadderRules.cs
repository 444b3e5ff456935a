using System;
using System.Collections.Generic;

namespace Banzuke {

  /// <summary>
  /// The keys of the ladder file, with every default filled in. A section that the ladder lacks is
  /// null, and exact values are text, such as "70%" or "1/3".
  /// </summary>
  public sealed class LadderRules : Model {
    internal LadderRules(Json json) : base(json) {}
    public MatchRules Match => OrNull("match", json => new MatchRules(json));
    public SkillRules Skill => OrNull("skill", json => new SkillRules(json));
    public PointsRules Points => OrNull("points", json => new PointsRules(json));
    public PlacementRules Placement => OrNull("placement", json => new PlacementRules(json));
    public ConfidenceRules Confidence => OrNull("confidence", json => new ConfidenceRules(json));
    public LeaverRules Leavers => OrNull("leavers", json => new LeaverRules(json));
    public BoardRules Leaderboard => OrNull("leaderboard", json => new BoardRules(json));
    public QueueRules Queue => OrNull("queue", json => new QueueRules(json));
    public RoomRules Rooms => OrNull("rooms", json => new RoomRules(json));
    public PairingRules Pairing => OrNull("pairing", json => new PairingRules(json));
    public PayoutRules Payout => OrNull("payout", json => new PayoutRules(json));
    public int ProtectedMatches => Int("protected_matches");
    public SeasonRules Seasons => OrNull("seasons", json => new SeasonRules(json));
    public InactivityRules Inactivity => OrNull("inactivity", json => new InactivityRules(json));
    public BanRules Bans => OrNull("bans", json => new BanRules(json));
    public bool Collusion => Flag("collusion");
    public IReadOnlyList<PlanRow> Plans => Raw["plans"].AsList(row => new PlanRow(row));
    public IReadOnlyList<TierRoomRow> TierRooms =>
        Raw["tier_rooms"].AsList(row => new TierRoomRow(row));
    public ReplayRules Replays => OrNull("replays", json => new ReplayRules(json));

    public sealed class MatchRules : Model {
      internal MatchRules(Json json) : base(json) {}
      public SizeRange Sides => OrNull("sides", json => new SizeRange(json));
      public SizeRange SideSize => OrNull("side_size", json => new SizeRange(json));
      public int? Games => IntOrNull("games");
      public bool Draws => Flag("draws");
      public string ReportedBy => Text("reported_by");
      public TimeSpan MinDuration => TimeSpan.FromSeconds(Real("min_duration_s"));
    }

    public sealed class SizeRange : Model {
      internal SizeRange(Json json) : base(json) {}
      public int Min => Int("min");
      public int Max => Int("max");
    }

    public sealed class SkillRules : Model {
      internal SkillRules(Json json) : base(json) {}
      public string Model => Text("model");
      public int Start => Int("start");
      public int? Floor => IntOrNull("floor");
      public IReadOnlyList<KRow> K => Raw["k"].AsList(row => new KRow(row));
    }

    public sealed class KRow : Model {
      internal KRow(Json json) : base(json) {}
      public int? MatchesBelow => IntOrNull("matches_below");
      public int? RatingBelow => IntOrNull("rating_below");
      public double K => Real("k");
    }

    public sealed class PointsRules : Model {
      internal PointsRules(Json json) : base(json) {}
      public IReadOnlyList<int> ByPlace => Raw["by_place"].AsList(each => each.AsInt());
      public int Start => Int("start");
      public int? Floor => IntOrNull("floor");
      public GapRules Gap => OrNull("gap", json => new GapRules(json));
      public string InPlacement => Text("in_placement");
      public string AgainstPlacement => Text("against_placement");
      public IReadOnlyList<string> WithBots => Texts("with_bots");
      public IReadOnlyList<StartTier> StartTiers =>
          Raw["start_tiers"].AsList(row => new StartTier(row));
    }

    public sealed class GapRules : Model {
      internal GapRules(Json json) : base(json) {}
      public int Per => Int("per");
      public string Boost => Text("boost");
      public string Cap => Text("cap");
    }

    public sealed class StartTier : Model {
      internal StartTier(Json json) : base(json) {}
      public string Id => Text("id");
      public int Points => Int("points");
    }

    public sealed class PlacementRules : Model {
      internal PlacementRules(Json json) : base(json) {}
      public int Matches => Int("matches");
      public bool HideGrade => Flag("hide_grade");
    }

    public sealed class ConfidenceRules : Model {
      internal ConfidenceRules(Json json) : base(json) {}
      public IReadOnlyList<StarRow> Stars => Raw["stars"].AsList(row => new StarRow(row));
    }

    public sealed class StarRow : Model {
      internal StarRow(Json json) : base(json) {}
      public int Matches => Int("matches");
      public double? Sigma => RealOrNull("sigma");
    }

    public sealed class LeaverRules : Model {
      internal LeaverRules(Json json) : base(json) {}
      public TimeSpan Grace => TimeSpan.FromSeconds(Real("grace_s"));
      public string Disconnect => Text("disconnect");
      public string Concede => Text("concede");
      public int Penalty => Int("penalty");
    }

    public sealed class BoardRules : Model {
      internal BoardRules(Json json) : base(json) {}
      public BoardSort Sort => (BoardSort)Choice("sort", Banzuke.Leaderboard.SortNames);
      public int MinMatches => Int("min_matches");
      public int? MaxBots => IntOrNull("max_bots");
      public int MinOpponents => Int("min_opponents");
    }

    public sealed class QueueRules : Model {
      internal QueueRules(Json json) : base(json) {}
      public IReadOnlyList<WindowRow> Window => Raw["window"].AsList(row => new WindowRow(row));
      public double PlacementWindow => Real("placement_window");
      public RematchRules AvoidRematch => OrNull("avoid_rematch", json => new RematchRules(json));
      public IReadOnlyList<BotRow> Bots => Raw["bots"].AsList(row => new BotRow(row));
      public TimeSpan ShortHandedAfter => TimeSpan.FromSeconds(Real("short_handed_after_s"));
      public TimeSpan Timeout => TimeSpan.FromSeconds(Real("timeout_s"));
      public ReadyCheckRules ReadyCheck => OrNull("ready_check", json => new ReadyCheckRules(json));
      public IReadOnlyList<string> Regions => Texts("regions");
      public IReadOnlyList<LatencyRow> Latency => Raw["latency"].AsList(row => new LatencyRow(row));
      public IReadOnlyList<AttributeRow> Attributes =>
          Raw["attributes"].AsList(row => new AttributeRow(row));
      public IReadOnlyList<RoleRow> Roles => Raw["roles"].AsList(row => new RoleRow(row));
      public TimeSpan? PreferRolesFor => Seconds("prefer_roles_for_s");
      public bool Blocks => Flag("blocks");
      public bool Refill => Flag("refill");
      public string Plan => Text("plan");
    }

    public sealed class ReadyCheckRules : Model {
      internal ReadyCheckRules(Json json) : base(json) {}
      public TimeSpan Within => TimeSpan.FromSeconds(Real("within_s"));
      public TimeSpan Cooldown => TimeSpan.FromSeconds(Real("cooldown_s"));
    }

    public sealed class LatencyRow : Model {
      internal LatencyRow(Json json) : base(json) {}
      public TimeSpan After => TimeSpan.FromSeconds(Real("after_s"));
      public double? Ms => RealOrNull("ms");
    }

    public sealed class AttributeRow : Model {
      internal AttributeRow(Json json) : base(json) {}
      public string Id => Text("id");
      public IReadOnlyList<string> Values => Texts("values");
      public TimeSpan? PreferFor => Seconds("prefer_for_s");
    }

    public sealed class RoleRow : Model {
      internal RoleRow(Json json) : base(json) {}
      public string Id => Text("id");
      public int Seats => Int("seats");
    }

    public sealed class WindowRow : Model {
      internal WindowRow(Json json) : base(json) {}
      public TimeSpan After => TimeSpan.FromSeconds(Real("after_s"));
      public double? Gap => RealOrNull("gap");
    }

    public sealed class RematchRules : Model {
      internal RematchRules(Json json) : base(json) {}
      public TimeSpan Within => TimeSpan.FromSeconds(Real("within_s"));
      public TimeSpan UntilWaited => TimeSpan.FromSeconds(Real("until_waited_s"));
    }

    public sealed class BotRow : Model {
      internal BotRow(Json json) : base(json) {}
      public TimeSpan After => TimeSpan.FromSeconds(Real("after_s"));
      public int UpTo => Int("up_to");
    }

    public sealed class RoomRules : Model {
      internal RoomRules(Json json) : base(json) {}
      public int? RatedPerDay => IntOrNull("rated_per_day");
      public PassphraseRules Passphrase => OrNull("passphrase", json => new PassphraseRules(json));
      public string Plan => Text("plan");
    }

    public sealed class PassphraseRules : Model {
      internal PassphraseRules(Json json) : base(json) {}
      public int MaxLength => Int("max_length");
      public string Script => Text("script");
    }

    public sealed class PairingRules : Model {
      internal PairingRules(Json json) : base(json) {}
      public IReadOnlyList<PairingRow> Rules => Raw["rules"].AsList(row => new PairingRow(row));
    }

    public sealed class PairingRow : Model {
      internal PairingRow(Json json) : base(json) {}
      public int AliveFrom => Int("alive_from");
      public string Shape => Text("shape");
      public int NoRepeat => Int("no_repeat");
    }

    public sealed class PayoutRules : Model {
      internal PayoutRules(Json json) : base(json) {}
      public string Currency => Text("currency");
      public long Stake => Long("stake");
      public string Rake => Text("rake");
      public string Remainder => Text("remainder");
      public IReadOnlyList<ShareRow> Shares => Raw["shares"].AsList(row => new ShareRow(row));
    }

    public sealed class ShareRow : Model {
      internal ShareRow(Json json) : base(json) {}
      public string Pattern => Text("pattern");
      public IReadOnlyList<string> Shares => Texts("shares");
    }

    public sealed class SeasonRules : Model {
      internal SeasonRules(Json json) : base(json) {}
      public int? Months => IntOrNull("months");
      public string Reset => Text("reset");
      public string Keep => Text("keep");
      public int Toward => Int("toward");
      public string Currency => Text("currency");
      public IReadOnlyList<PrizeRow> Prizes => Raw["prizes"].AsList(row => new PrizeRow(row));
    }

    public sealed class PrizeRow : Model {
      internal PrizeRow(Json json) : base(json) {}
      public int ToRank => Int("to_rank");
      public long Amount => Long("amount");
      public string Title => Text("title");
    }

    public sealed class InactivityRules : Model {
      internal InactivityRules(Json json) : base(json) {}
      public TimeSpan After => TimeSpan.FromSeconds(Real("after_s"));
      public TimeSpan Notice => TimeSpan.FromSeconds(Real("notice_s"));
      public bool Unlist => Flag("unlist");
      public DecayRules Decay => OrNull("decay", json => new DecayRules(json));
    }

    public sealed class DecayRules : Model {
      internal DecayRules(Json json) : base(json) {}
      public int Points => Int("points");
      public TimeSpan Every => TimeSpan.FromSeconds(Real("every_s"));
      public int Floor => Int("floor");
    }

    public sealed class BanRules : Model {
      internal BanRules(Json json) : base(json) {}
      public TimeSpan Window => TimeSpan.FromSeconds(Real("window_s"));
      public int Disconnect => Int("disconnect");
      public int Concede => Int("concede");
      public int WarnAt => Int("warn_at");
      public int SuspendAt => Int("suspend_at");
      public int BanAt => Int("ban_at");
      public TimeSpan SuspendFor => TimeSpan.FromSeconds(Real("suspend_for_s"));
    }

    public sealed class PlanRow : Model {
      internal PlanRow(Json json) : base(json) {}
      public string Id => Text("id");
      public string Name => Text("name");
      public IReadOnlyDictionary<string, string> Names =>
          Raw["names"].AsMap(each => each.AsString());
    }

    public sealed class TierRoomRow : Model {
      internal TierRoomRow(Json json) : base(json) {}
      public string Id => Text("id");
      public string Name => Text("name");
      public IReadOnlyDictionary<string, string> Names =>
          Raw["names"].AsMap(each => each.AsString());
      public string FromGrade => Text("from_grade");
      public string ToGrade => Text("to_grade");
      public IReadOnlyList<int> ByPlace => Raw["by_place"].AsList(each => each.AsInt());
      public string Plan => Text("plan");
    }

    public sealed class ReplayRules : Model {
      internal ReplayRules(Json json) : base(json) {}
      public TimeSpan Keep => TimeSpan.FromSeconds(Real("keep_s"));
      public string VisibleTo => Text("visible_to");
      public string Plan => Text("plan");
    }
  }
}
