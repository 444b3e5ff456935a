using System;
using System.Collections.Generic;

namespace Banzuke {

  /// <summary>What is open to a player on a ladder, and what they lack.</summary>
  public sealed class Access : Model {
    public string Player { get; }
    public Conduct Conduct { get; }
    /// <summary>Stored, or claimed by the caller's token.</summary>
    public IReadOnlyList<string> Plans { get; }
    public DateTimeOffset? CoolingUntil { get; }
    public Door Queue { get; }
    /// <summary>For opening one.</summary>
    public Door Rooms { get; }
    public IReadOnlyList<Door> TierRooms { get; }
    /// <summary>Null where the ladder has no such rule.</summary>
    public Inactivity Inactivity { get; }

    Access(Json json) : base(json) {
      Player = Required("player");
      Conduct = OrNull("conduct", Conduct.Read);
      Plans = Texts("plans");
      CoolingUntil = TimeOrNull("cooling_until");
      Queue = OrNull("queue", Door.Read);
      Rooms = OrNull("rooms", Door.Read);
      TierRooms = json["tier_rooms"].AsList(Door.Read);
      Inactivity = OrNull("inactivity", Inactivity.Read);
    }

    internal static Access Read(Json json) => new Access(json);
  }

  /// <summary>Whether a queue or a room would take the player now.</summary>
  public sealed class Door : Model {
    /// <summary>Of a tier room.</summary>
    public string Id { get; }
    public bool Open { get; }
    public Lacks Lacks { get; }

    Door(Json json) : base(json) {
      Id = Text("id");
      Open = Flag("open");
      Lacks = OrNull("lacks", Lacks.Read);
    }

    internal static Door Read(Json json) => new Door(json);
  }

  public sealed class Lacks : Model {
    /// <summary>The lowest grade that may enter.</summary>
    public string GradeId { get; }
    /// <summary>How far off that is.</summary>
    public int Rating { get; }
    /// <summary>The highest that may, where they are above it.</summary>
    public string OutgrownGradeId { get; }
    public int PlacementMatches { get; }
    public string Plan { get; }

    Lacks(Json json) : base(json) {
      GradeId = Text("grade_id");
      Rating = Int("rating");
      OutgrownGradeId = Text("outgrown_grade_id");
      PlacementMatches = Int("placement_matches");
      Plan = Text("plan");
    }

    internal static Lacks Read(Json json) => new Lacks(json);
  }

  public enum IdleState { Unknown, Active, Warned, Inactive }

  public sealed class Inactivity : Model {
    public IdleState State { get; }
    /// <summary>When the next step comes, unless they play.</summary>
    public DateTimeOffset? NextAt { get; }

    Inactivity(Json json) : base(json) {
      State = (IdleState)Choice("state", "active", "warned", "inactive");
      NextAt = TimeOrNull("next_at");
    }

    internal static Inactivity Read(Json json) => new Inactivity(json);
  }

  public sealed class IdleNotice : Model {
    public string Player { get; }
    public IdleState State { get; }
    /// <summary>What it took from the rating.</summary>
    public int Change { get; }
    public DateTimeOffset? NextAt { get; }

    IdleNotice(Json json) : base(json) {
      Player = Required("player");
      State = (IdleState)Choice("state", "active", "warned", "inactive");
      Change = Int("change");
      NextAt = TimeOrNull("next_at");
    }

    internal static IdleNotice Read(Json json) => new IdleNotice(json);
  }
}
