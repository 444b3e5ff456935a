using System;
using System.Collections.Generic;

namespace Banzuke {

  public sealed class Membership : Model {
    public string Player { get; }
    /// <summary>Those that are stored and have not expired.</summary>
    public IReadOnlyList<HeldPlan> Plans { get; }
    public IReadOnlyList<BlockedPlayer> Blocked { get; }
    /// <summary>After a ready check that they did not accept.</summary>
    public DateTimeOffset? CoolingUntil { get; }

    Membership(Json json) : base(json) {
      Player = Required("player");
      Plans = json["plans"].AsList(HeldPlan.Read);
      Blocked = json["blocked"].AsList(BlockedPlayer.Read);
      CoolingUntil = TimeOrNull("cooling_until");
    }

    internal static Membership Read(Json json) => new Membership(json);
  }

  public sealed class HeldPlan : Model {
    public string Plan { get; }
    public DateTimeOffset ExpiresAt { get; }

    HeldPlan(Json json) : base(json) {
      Plan = Required("plan");
      ExpiresAt = Time("expires_at");
    }

    internal static HeldPlan Read(Json json) => new HeldPlan(json);
  }

  public sealed class BlockedPlayer : Model {
    public string Player { get; }
    public string Name { get; }

    BlockedPlayer(Json json) : base(json) {
      Player = Required("player");
      Name = Text("name");
    }

    internal static BlockedPlayer Read(Json json) => new BlockedPlayer(json);
  }
}
