using System.Collections.Generic;

namespace Banzuke {

  public sealed class Standing : Model {
    public string Player { get; }
    public string Name { get; }
    public int Rating { get; }
    public string Grade { get; }
    public string GradeId { get; }
    public string GradeColor { get; }
    /// <summary>Shown in place of the grade, if there is one.</summary>
    public string Title { get; }
    public string TitleId { get; }
    /// <summary>Null for a player who is not listed.</summary>
    public int? Rank { get; }
    public int Matches { get; }
    public int Wins { get; }
    /// <summary>From 0 to 1.</summary>
    public double WinRate { get; }
    public double? AveragePlace { get; }
    public bool Provisional { get; }
    public int Confidence { get; }
    public int LastChange { get; }
    public bool Bot { get; }
    /// <summary>How many more different opponents it takes to be listed.</summary>
    public int OpponentsNeeded { get; }
    /// <summary>For how many more matches a promotion holds.</summary>
    public int ProtectedMatches { get; }
    public bool Inactive { get; }
    public bool Banned { get; }
    /// <summary>On a board that was read beside another ladder: the standing there, if
    /// any.</summary>
    public Standing Beside { get; }
    /// <summary>This and the rest are given to hosts alone.</summary>
    public Skill Skill { get; }
    public string StartTier { get; }
    public IReadOnlyList<string> Titles { get; }

    Standing(Json json) : base(json) {
      Player = Required("player");
      Name = Text("name");
      Rating = Int("rating");
      Grade = Text("grade");
      GradeId = Text("grade_id");
      GradeColor = Text("grade_color");
      Title = Text("title");
      TitleId = Text("title_id");
      Rank = IntOrNull("rank");
      Matches = Int("matches");
      Wins = Int("wins");
      WinRate = Real("win_rate");
      AveragePlace = RealOrNull("average_place");
      Provisional = Flag("provisional");
      Confidence = Int("confidence");
      LastChange = Int("last_change");
      Bot = Flag("bot");
      OpponentsNeeded = Int("opponents_needed");
      ProtectedMatches = Int("protected_matches");
      Inactive = Flag("inactive");
      Banned = Flag("banned");
      Beside = OrNull("beside", Read);
      Skill = OrNull("skill", Skill.Read);
      StartTier = Text("start_tier");
      Titles = Texts("titles");
    }

    internal static Standing Read(Json json) => new Standing(json);
  }

  /// <summary>The members that the ladder's model has.</summary>
  public sealed class Skill : Model {
    public double? Mu { get; }
    public double? Sigma { get; }
    public double? Rating { get; }
    public double? Deviation { get; }
    public double? Volatility { get; }

    Skill(Json json) : base(json) {
      Mu = RealOrNull("mu");
      Sigma = RealOrNull("sigma");
      Rating = RealOrNull("rating");
      Deviation = RealOrNull("deviation");
      Volatility = RealOrNull("volatility");
    }

    internal static Skill Read(Json json) => new Skill(json);
  }
}
