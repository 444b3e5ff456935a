using System;
using System.Globalization;

namespace Banzuke {

  /// <summary>A path and query, in which ids stay ids whatever their characters.</summary>
  struct Route {
    readonly string text;

    Route(string text) {
      this.text = text;
    }

    public static Route To(string name) => new Route("v1/" + name);

    public static Route Ladder(string ladder) => To("ladders").Id(ladder);

    public static Route Match(MatchRef match) => Ladder(match.Ladder).Then("matches").Id(match.Id);

    public static Route Tournament(TournamentRef tournament) {
      return Ladder(tournament.Ladder).Then("tournaments").Id(tournament.Id);
    }

    public static Route Fixture(TournamentRef tournament, string fixture) {
      return Tournament(tournament).Then("fixtures").Id(fixture);
    }

    public Route Then(string name) => new Route(text + "/" + name);

    public Route Id(string id) {
      // System.Uri resolves dots even when they are escaped, which would call another route.
      if (string.IsNullOrEmpty(id) || id == "." || id == "..")
        throw new ArgumentException($"\"{id}\" cannot be an id in a URL, after {text}/");
      return Then(Uri.EscapeDataString(id));
    }

    public Route With(string name, string value) {
      if (value == null) return this;
      string joint = text.Contains("?") ? "&" : "?";
      return new Route(text + joint + name + "=" + Uri.EscapeDataString(value));
    }

    public Route With(string name, long? value) {
      return With(name, value?.ToString(CultureInfo.InvariantCulture));
    }

    public Route Page(int? limit, string cursor) => With("limit", limit).With("cursor", cursor);

    public override string ToString() => text;
  }
}
