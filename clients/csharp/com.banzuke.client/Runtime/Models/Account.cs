using System;

namespace Banzuke {

  public sealed class IssuedToken : Model {
    public string Token { get; }
    public DateTimeOffset ExpiresAt { get; }

    public override string ToString() => "a token that expires at " + Text("expires_at");

    IssuedToken(Json json) : base(json) {
      Token = Required("token");
      ExpiresAt = Time("expires_at");
    }

    internal static IssuedToken Read(Json json) => new IssuedToken(json);
  }

  public sealed class WalletEntry : Model {
    public long Seq { get; }
    public DateTimeOffset At { get; }
    /// <summary>"transfer", "stake", "payout", "refund", "correction", "fee" or "prize".</summary>
    public string Kind { get; }
    public string Currency { get; }
    public long Amount { get; }
    public long Balance { get; }
    /// <summary>What a correction took back that the player no longer had.</summary>
    public long Debt { get; }
    public string Ladder { get; }
    /// <summary>The id of its match, transfer or tournament.</summary>
    public string Reference { get; }

    WalletEntry(Json json) : base(json) {
      Seq = Long("seq");
      At = Time("at");
      Kind = Text("kind");
      Currency = Text("currency");
      Amount = Long("amount");
      Balance = Long("balance");
      Debt = Long("debt");
      Ladder = Text("ladder");
      Reference = Text("reference");
    }

    internal static WalletEntry Read(Json json) => new WalletEntry(json);
  }
}
