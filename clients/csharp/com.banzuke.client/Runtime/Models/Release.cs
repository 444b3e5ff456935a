namespace Banzuke {

  /// <summary>A substitute is free again.</summary>
  public sealed class Release : Model {
    public string Match { get; }
    public string Player { get; }
    public string Leaver { get; }

    Release(Json json) : base(json) {
      Match = Required("match");
      Player = Required("player");
      Leaver = Required("leaver");
    }

    internal static Release Read(Json json) => new Release(json);
  }
}
