using System.Collections.Generic;

namespace Banzuke {

  public enum Exit { Unknown, Disconnect, Concede }

  public sealed class Seat : Model {
    public string Player { get; }
    public string Name { get; }
    public string Team { get; }
    public int? Place { get; }
    public double? Score { get; }
    public IReadOnlyList<double> GameScores { get; }
    public Exit? Exit { get; }
    /// <summary>Until the match has ended, whether it stands to be.</summary>
    public bool Rated { get; }
    /// <summary>This and the next three are null once the match has ended.</summary>
    public bool? Connected { get; }
    public string Role { get; }
    public bool? RefillWanted { get; }
    /// <summary>Who plays a leaver's seat.</summary>
    public string Substitute { get; }
    /// <summary>This and the rest are null or empty until the match has ended.</summary>
    public int? Before { get; }
    public int? After { get; }
    public int? Change { get; }
    public string Grade { get; }
    public string GradeId { get; }
    public long? Payout { get; }
    /// <summary>The amounts add up to the change.</summary>
    public IReadOnlyList<ReceiptStep> Receipt { get; }

    internal static readonly string[] ExitNames = { "disconnect", "concede" };

    Seat(Json json) : base(json) {
      Player = Required("player");
      Name = Text("name");
      Team = Text("team");
      Place = IntOrNull("place");
      Score = RealOrNull("score");
      GameScores = json["game_scores"].AsList(score => score.AsDouble());
      Exit = ExitOrNull();
      Rated = Flag("rated");
      Connected = OrNull < bool ? > ("connected", flag => flag.AsBool());
      Role = Text("role");
      RefillWanted = OrNull < bool ? > ("refill_wanted", flag => flag.AsBool());
      Substitute = Text("substitute");
      Before = IntOrNull("before");
      After = IntOrNull("after");
      Change = IntOrNull("change");
      Grade = Text("grade");
      GradeId = Text("grade_id");
      Payout = LongOrNull("payout");
      Receipt = json["receipt"].AsList(ReceiptStep.Read);
    }

    internal static Seat Read(Json json) => new Seat(json);
  }

  public sealed class ReceiptStep : Model {
    public string Step { get; }
    public int Amount { get; }
    public double? Factor { get; }
    public double? K { get; }
    public double? Expected { get; }

    ReceiptStep(Json json) : base(json) {
      Step = Required("step");
      Amount = Int("amount");
      Factor = RealOrNull("factor");
      K = RealOrNull("k");
      Expected = RealOrNull("expected");
    }

    internal static ReceiptStep Read(Json json) => new ReceiptStep(json);
  }
}
