using System;
using System.Collections.Generic;
using System.Linq;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Banzuke {

  /// <summary>A game server's calls. Its key must never be in a build that players get.</summary>
  public sealed class HostClient : BanzukeClient {
    public HostClient(string url, string key, ClientOptions options = null)
        : base(new Transport(url, new Credential(key), options)) {}

    /// <summary>A player's calls, made with this key. It lasts as long as this client.</summary>
    public PlayerClient For(string player) {
      if (player == null) throw new ArgumentNullException(nameof(player));
      var signIn =
          new Credential(async () => (await IssueTokenAsync(player).ConfigureAwait(false)).Token);
      return new PlayerClient(Transport, player, signIn);
    }

    /// <summary>
    /// A new stream of the ladder's events, after a stored <see cref="LadderFeed.Position"/> or
    /// else from now. Add handlers to it, then start it.
    /// </summary>
    public LadderFeed Feed(string ladder, long? after = null) {
      return new LadderFeed(Transport, ladder, after);
    }

    public Task<IssuedToken> IssueTokenAsync(string player, TimeSpan? lifetime = null,
                                             CancellationToken cancel = default) {
      Json body = Json.Object("player", player)
                      .With("ttl_s", Json.Of(lifetime?.Ticks / TimeSpan.TicksPerSecond));
      return Transport.Post(Route.To("tokens"), body, IssuedToken.Read, cancel);
    }

    public Task<string> GetNameAsync(string player, CancellationToken cancel = default) {
      return Transport.Get(Route.To("players").Id(player), json => json["name"].AsString(), cancel);
    }

    /// <summary>Null takes the name away.</summary>
    public Task<string> SetNameAsync(string player, string name,
                                     CancellationToken cancel = default) {
      var body = new Json(new Dictionary<string, Json> { { "name", name } });
      return Transport.Send(HttpMethod.Put, Route.To("players").Id(player), body,
                            json => json["name"].AsString(), Transport.Options.RetryFor, cancel);
    }

    /// <summary>Gives the player a plan, or moves its expiry.</summary>
    public Task<Membership> SetPlanAsync(string player, string plan, DateTimeOffset expiresAt,
                                         CancellationToken cancel = default) {
      Json body = Json.Object("expires_at", Json.Of(expiresAt));
      return ChangeMembership(HttpMethod.Put, player, "plans", plan, body, cancel);
    }

    public Task<Membership> RemovePlanAsync(string player, string plan,
                                            CancellationToken cancel = default) {
      return ChangeMembership(HttpMethod.Delete, player, "plans", plan, null, cancel);
    }

    /// <summary>Rates a match once, however often the same result is reported.</summary>
    public Task<Match> ReportResultAsync(string ladder, MatchResult result,
                                         CancellationToken cancel = default) {
      Route route = Route.Ladder(ladder).Then("results");
      return Transport.PostOutcome(new MatchRef(ladder, result.Id), route, result.ToJson(),
                                   Match.Read, cancel);
    }

    /// <summary>For a game with its own matchmaking: a match that is already playing.</summary>
    public Task<Match> OpenMatchAsync(string ladder, IEnumerable<Entrant> players, string id = null,
                                      string tierRoom = null, CancellationToken cancel = default) {
      Json body = Json.Object("id", id ?? NewId())
                      .With("tier_room", tierRoom)
                      .With("players", Json.ArrayOf(players, Entrant.Write));
      return Transport.Post(Route.Ladder(ladder).Then("matches"), body, Match.Read, cancel);
    }

    public Task<Page<Match>> GetLiveMatchesAsync(string ladder, MatchState? state = null,
                                                 int? limit = null, string cursor = null,
                                                 CancellationToken cancel = default) {
      Route route =
          Route.Ladder(ladder).Then("matches").With("state", Model.NameOf(state, Match.StateNames));
      return Transport.Get(route.Page(limit, cursor),
                           json => new Page<Match>(json, "matches", Match.Read), cancel);
    }

    public Task<Page<Ticket>> GetTicketsAsync(string ladder, int? limit = null,
                                              string cursor = null,
                                              CancellationToken cancel = default) {
      return Transport.Get(Route.Ladder(ladder).Then("tickets").Page(limit, cursor),
                           json => new Page<Ticket>(json, "tickets", Ticket.Read), cancel);
    }

    public Task<IReadOnlyList<QueueSample>> GetQueueHistoryAsync(
        string ladder, CancellationToken cancel = default) {
      return Transport.Get(Route.Ladder(ladder).Then("queue/history"),
                           json => json["samples"].AsList(QueueSample.Read), cancel);
    }

    /// <summary>Where game servers race for a match, each gives its own host name.</summary>
    public Task<Match> StartMatchAsync(MatchRef match, Json connection, string host = null,
                                       CancellationToken cancel = default) {
      Json body = Json.Object("host", host).With("connection", connection);
      return Transport.Post(Route.Match(match).Then("start"), body, Match.Read, cancel);
    }

    public Task<Match> HeartbeatAsync(MatchRef match, CancellationToken cancel = default) {
      return Transport.Post(Route.Match(match).Then("heartbeat"), Json.Object(), Match.Read,
                            cancel);
    }

    /// <summary>Sends a started match's heartbeats, through any outage, until it is over.</summary>
    public Task KeepAliveAsync(Match match, CancellationToken cancel = default) {
      return KeepAlive(match, Json.Object(), cancel);
    }

    /// <summary>Games go in order from 1, and the last of a set settles it.</summary>
    public Task<Match> ReportGameAsync(MatchRef match, int game,
                                       IEnumerable<KeyValuePair<string, double>> scores,
                                       CancellationToken cancel = default) {
      Json byPlayer = new Json(scores.ToDictionary(each => each.Key, each => (Json)each.Value));
      Json body = Json.Object("game", game).With("scores", byPlayer);
      return Transport.PostOutcome(match, "games", body, cancel);
    }

    /// <summary>Games go in order from 1, and a captain stands for their team.</summary>
    public Task<Fixture> ReportFixtureGameAsync(TournamentRef tournament, string fixture, int game,
                                                IEnumerable<Placing> players,
                                                CancellationToken cancel = default) {
      Json body = Json.Object("game", game).With("players", Json.ArrayOf(players, Placing.Write));
      // No match has such an id, so the fixture's games wait only for each other.
      var line = new MatchRef(tournament.Ladder, tournament.Id + "\n" + fixture);
      Route route = Route.Fixture(tournament, fixture).Then("results");
      return Transport.PostOutcome(line, route, body, Fixture.Read, cancel);
    }

    public Task<Round> DrawRoundAsync(MatchRef match, int round, IEnumerable<string> alive = null,
                                      CancellationToken cancel = default) {
      Json body = Json.Object("round", round).With("alive", Json.ArrayOf(alive, id => id));
      return Transport.PostOutcome(match, Route.Match(match).Then("rounds"), body, Round.Read,
                                   cancel);
    }

    public Task<Match> EliminateAsync(MatchRef match, IEnumerable<string> players,
                                      CancellationToken cancel = default) {
      Json body = Json.Object("players", Json.ArrayOf(players, id => id));
      return Transport.PostOutcome(match, "eliminations", body, cancel);
    }

    /// <summary>A player who is not back within the ladder's grace is a leaver.</summary>
    public Task<Match> SetPresenceAsync(MatchRef match, string player, bool connected,
                                        CancellationToken cancel = default) {
      Json body = Json.Object("player", player).With("connected", connected);
      return Transport.PostOutcome(match, "presence", body, cancel);
    }

    /// <summary>Asks the queue for a substitute in a leaver's seat, or takes that back.</summary>
    public Task<Match> AskForRefillAsync(MatchRef match, string leaver, bool wanted = true,
                                         CancellationToken cancel = default) {
      Json body = Json.Object("player", leaver).With("wanted", wanted);
      return Transport.PostOutcome(match, "refill", body, cancel);
    }

    /// <summary>For a match that has ended. It replaces any that the match had.</summary>
    public Task<Match> AttachReplayAsync(MatchRef match, byte[] replay,
                                         CancellationToken cancel = default) {
      if (replay == null) throw new ArgumentNullException(nameof(replay));
      return Transport.PutBytes(match, "replay", (byte[])replay.Clone(), cancel);
    }
  }
}
