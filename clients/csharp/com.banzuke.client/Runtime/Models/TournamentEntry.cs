using System.Collections.Generic;

namespace Banzuke {

  public enum EntryState { Unknown, Entered, Waiting, Withdrawn, Disqualified, Dropped }

  /// <summary>A player or a team in a tournament.</summary>
  public abstract class Competitor : Model {
    /// <summary>The captain.</summary>
    public string Player { get; }
    public IReadOnlyList<string> Players { get; }
    public string Name { get; }

    internal static readonly string[] EntryStates = { "entered", "waiting", "withdrawn",
                                                      "disqualified", "dropped" };

    internal Competitor(Json json) : base(json) {
      Player = Required("player");
      Players = Texts("players");
      Name = Text("name");
    }
  }

  public sealed class TournamentEntry : Competitor {
    public string Tournament { get; }
    public EntryState State { get; }
    public bool CheckedIn { get; }
    public long Paid { get; }
    public long Prize { get; }
    /// <summary>This and the next two are given where entries are read.</summary>
    public int? Seed { get; }
    public int? Division { get; }
    public int? WaitingPlace { get; }
    /// <summary>Where they play next, or null. This and Fixtures are from GetEntryAsync.</summary>
    public Fixture NextFixture { get; }
    public IReadOnlyList<Fixture> Fixtures { get; }

    TournamentEntry(Json json) : base(json) {
      Tournament = Required("tournament");
      State = (EntryState)Choice("state", EntryStates);
      CheckedIn = Flag("checked_in");
      Paid = Long("paid");
      Prize = Long("prize");
      Seed = IntOrNull("seed");
      Division = IntOrNull("division");
      WaitingPlace = IntOrNull("waiting_place");
      NextFixture = OrNull("next_fixture", Fixture.Read);
      Fixtures = json["fixtures"].AsList(Fixture.Read);
    }

    internal static TournamentEntry Read(Json json) => new TournamentEntry(json);
  }

  public sealed class TableRow : Competitor {
    public int Group { get; }
    public int Rank { get; }
    public EntryState State { get; }
    public int Seed { get; }
    public double Points { get; }
    public int Wins { get; }
    public int Draws { get; }
    public int Losses { get; }
    public int Byes { get; }
    /// <summary>In the stage's order.</summary>
    public IReadOnlyList<double> TieBreaks { get; }
    public bool KnockedOut { get; }
    public bool Advances { get; }
    /// <summary>In a league, as things stand.</summary>
    public int? NextDivision { get; }

    TableRow(Json json) : base(json) {
      Group = Int("group");
      Rank = Int("rank");
      State = (EntryState)Choice("state", EntryStates);
      Seed = Int("seed");
      Points = Real("points");
      Wins = Int("wins");
      Draws = Int("draws");
      Losses = Int("losses");
      Byes = Int("byes");
      TieBreaks = json["tie_breaks"].AsList(each => each.AsDouble());
      KnockedOut = Flag("knocked_out");
      Advances = Flag("advances");
      NextDivision = IntOrNull("next_division");
    }

    internal static TableRow Read(Json json) => new TableRow(json);
  }

  public sealed class TournamentStandings : Page<TableRow> {
    public int Stage { get; }

    TournamentStandings(Json json) : base(json, "standings", TableRow.Read) {
      Stage = Int("stage");
    }

    internal static TournamentStandings Read(Json json) => new TournamentStandings(json);
  }

  public sealed class RankingRow : Competitor {
    public int Rank { get; }
    public EntryState State { get; }
    public long Prize { get; }

    RankingRow(Json json) : base(json) {
      Rank = Int("rank");
      State = (EntryState)Choice("state", EntryStates);
      Prize = Long("prize");
    }

    internal static RankingRow Read(Json json) => new RankingRow(json);
  }
}
