using System;

namespace Banzuke {

  /// <summary>How an operator's correction of past matches moved one player.</summary>
  public sealed class Correction : Model {
    /// <summary>This and the next two are null in an event, which has its own.</summary>
    public long? Seq { get; }
    public DateTimeOffset? At { get; }
    public string Ladder { get; }
    /// <summary>"void", "amend", "void_player", "copy" or "import".</summary>
    public string Action { get; }
    /// <summary>The operator's own words.</summary>
    public string Reason { get; }
    /// <summary>Its id, where only one was corrected.</summary>
    public string Match { get; }
    /// <summary>How many were corrected.</summary>
    public int Matches { get; }
    public string Player { get; }
    public string Name { get; }
    /// <summary>The rating, or null where they had no standing.</summary>
    public int? Before { get; }
    /// <summary>Null where they have no match left.</summary>
    public int? After { get; }
    public int? Change { get; }
    public int MatchesBefore { get; }
    public int MatchesAfter { get; }
    /// <summary>They were in a corrected match, and not only in later ones.</summary>
    public bool TookPart { get; }

    Correction(Json json) : base(json) {
      Seq = LongOrNull("seq");
      At = TimeOrNull("at");
      Ladder = Text("ladder");
      Action = Text("action");
      Reason = Text("reason");
      Match = Text("match");
      Matches = Int("matches");
      Player = Required("player");
      Name = Text("name");
      Before = IntOrNull("before");
      After = IntOrNull("after");
      Change = IntOrNull("change");
      MatchesBefore = Int("matches_before");
      MatchesAfter = Int("matches_after");
      TookPart = Flag("took_part");
    }

    internal static Correction Read(Json json) => new Correction(json);
  }
}
