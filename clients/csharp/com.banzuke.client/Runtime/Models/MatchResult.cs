using System;
using System.Collections.Generic;

namespace Banzuke {

  /// <summary>A result to report. It keeps its id, so reporting it again is always safe.</summary>
  public sealed class MatchResult {
    /// <summary>New unless it is set. To end a live match, set it to that match's id.</summary>
    public string Id { get; set; } = BanzukeClient.NewId();
    public List<Placing> Players { get; } = new List<Placing>();
    /// <summary>
    /// Picks the monthly board. Left null, it is when the server gets the result.
    /// </summary>
    public DateTimeOffset? PlayedAt { get; set; }
    public TimeSpan? Duration { get; set; }
    /// <summary>The side that is listed first has no advantage, as on neutral ground.</summary>
    public bool Neutral { get; set; }
    /// <summary>Rates it by that room's points. A live match keeps its own.</summary>
    public string TierRoom { get; set; }

    public MatchResult(params Placing[] players) {
      Players.AddRange(players);
    }

    internal Json ToJson() {
      return Json.Object("id", Id)
          .With("played_at", Json.Of(PlayedAt))
          .With("duration_s", Json.Of(Duration?.TotalSeconds))
          .With("neutral", Neutral ? (Json) true : Json.Null)
          .With("tier_room", TierRoom)
          .With("players", Json.ArrayOf(Players, Placing.Write));
    }
  }

  /// <summary>How one player did: give a place, a score, game scores or an exit.</summary>
  public sealed class Placing {
    public string Player { get; }
    /// <summary>From 1. Equal places are a tie.</summary>
    public int? Place { get; set; }
    public double? Score { get; set; }
    public IReadOnlyList<double> GameScores { get; set; }
    public string Team { get; set; }
    public Exit? Exit { get; set; }

    public Placing(string player, int? place = null) {
      Player = player;
      Place = place;
    }

    internal static Json Write(Placing placing) {
      return Json.Object("player", placing.Player)
          .With("team", placing.Team)
          .With("place", Json.Of(placing.Place))
          .With("score", Json.Of(placing.Score))
          .With("game_scores", Json.ArrayOf(placing.GameScores, score => score))
          .With("exit", Model.NameOf(placing.Exit, Seat.ExitNames));
    }
  }

  /// <summary>A seat in a match that a host opens.</summary>
  public sealed class Entrant {
    public string Player { get; }
    public string Team { get; }

    public Entrant(string player, string team = null) {
      Player = player;
      Team = team;
    }

    internal static Json Write(Entrant entrant) =>
        Json.Object("player", entrant.Player).With("team", entrant.Team);
  }
}
