using System;
using System.Collections.Generic;

namespace Banzuke {

  public class Page<T> : Model {
    public IReadOnlyList<T> Items { get; }
    /// <summary>The cursor of the next page, or null on the last.</summary>
    public string Next { get; }
    /// <summary>Over all pages, for boards, tickets and a tournament's lists.</summary>
    public int? Total { get; }

    internal Page(Json json, string name, Func<Json, T> read) : base(json) {
      Items = json[name].AsList(read);
      Next = Text("next");
      Total = IntOrNull("total");
    }
  }

  public enum BoardSort { Unknown, Rating, AveragePlace }

  public sealed class Leaderboard : Page<Standing> {
    public string Period { get; }
    public BoardSort Sort { get; }
    /// <summary>Null for a month, and without seasons.</summary>
    public string Season { get; }

    internal static readonly string[] SortNames = { "rating", "average_place" };

    Leaderboard(Json json) : base(json, "entries", Standing.Read) {
      Period = Required("period");
      Sort = (BoardSort)Choice("sort", SortNames);
      Season = Text("season");
    }

    internal static Leaderboard Read(Json json) => new Leaderboard(json);
  }
}
