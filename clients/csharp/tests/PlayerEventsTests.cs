using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;

namespace Banzuke.Tests {

  public class PlayerEventsTests : ServerTest {
    [Test]
    public void FollowsAMatchToItsStandingAndGrade() => Run(async () => {
      await Server.SetStanding("duel", "ann", 1199, 30);
      PlayerEvents events = Player("ann").Events();
      var seen = new List<BanzukeEvent>();
      events.Received += seen.Add;
      await events.StartAsync();
      await Host().ReportResultAsync("duel", Win("ann", "bob"));
      await Until(() => seen.Any(each => each.GradeChange != null) &&
                        events.State.Standings["duel"].Matches == 31);
      GradeChange change = seen.Single(each => each.Type == EventTypes.GradeChanged).GradeChange;
      Assert.AreEqual(new[] { "ann", events.State.LastMatch.Id, "silver", "gold" },
                      new[] { change.Player, change.Match, change.From, change.To });
    });

    [Test]
    public void HearsOfCorrectionsAndKeepsTheLastMatch() => Run(async () => {
      Match first = await Host().ReportResultAsync("duel", Win("ann", "bob"));
      Match last = await Host().ReportResultAsync("duel", Win("ann", "cat"));
      PlayerClient ann = Player("ann");
      PlayerEvents events = ann.Events();
      var heard = new List<Correction>();
      int endings = 0;
      events.Received += each => {
        if (each.Correction != null) heard.Add(each.Correction);
      };
      events.MatchEnded += match => ++endings;
      await events.StartAsync();

      await Server.Void(first, "wrong table");
      await Until(() => heard.Count == 1 && events.State.Standings["duel"].Matches == 1);
      Assert.AreEqual(
          new object[] { "wrong table", first.Id, last.SeatOf("ann").After, 1020 },
          new object[] { heard[0].Reason, heard[0].Match, heard[0].Before, heard[0].After });
      Assert.AreEqual(last.Id, events.State.LastMatch.Id);

      await Server.Void(last, "a test match");
      await Until(() => heard.Count == 2);
      Assert.AreEqual(MatchState.Voided, events.State.LastMatch.State);
      Assert.IsTrue(events.State.LastMatch.HasEnded);
      Assert.IsEmpty(events.State.Standings);
      Assert.AreEqual(0, endings);

      Page<Correction> page = await ann.GetCorrectionsAsync("duel", "ann", 1);
      Assert.AreEqual("a test match", page.Items.Single().Reason);
      page = await ann.GetCorrectionsAsync("duel", "ann", 1, page.Next);
      Assert.AreEqual("wrong table", page.Items.Single().Reason);
    });

    [Test]
    public void TellsOnceOfEachMatchThatEndedDuringAGap() => Run(async () => {
      HostClient host = DirectHost();
      await host.ReportResultAsync("duel", Win("ann", "bob"));
      Match live = await host.OpenMatchAsync("duel", Entrants("ann", "bob"));
      PlayerEvents events = Player("ann").Events();
      var ended = new List<string>();
      var connections = new List<bool>();
      events.MatchEnded += match => ended.Add(match.Id);
      events.ConnectionChanged += connections.Add;
      await events.StartAsync();
      Assert.AreEqual(live.Id, events.State.Match.Id);

      Proxy.GoDown();
      await host.For("bob").ConcedeAsync(live);
      Match later = await host.ReportResultAsync("duel", Win("ann", "bob"));
      Ticket ticket = await host.For("ann").JoinQueueAsync("duel");
      Proxy.ComeBack();
      await Until(() => connections.Count == 3);
      Assert.IsNull(events.State.Match);
      Assert.AreEqual(ticket.Id, events.State.Ticket.Id);
      Assert.AreEqual(later.SeatOf("ann").After, events.State.Standings["duel"].Rating);

      events.Reconnect();
      await Until(() => connections.Count == 5);
      Assert.AreEqual(new[] { true, false, true, false, true }, connections);
      Assert.AreEqual(new[] { live.Id, later.Id }, ended);
    });

    [Test]
    public void AWaitOutlastsACrash() => Run(async () => {
      Match match = await DirectHost().OpenMatchAsync("duel", Entrants("ann", "bob"));
      PlayerEvents events = Player("ann").Events();
      await events.StartAsync();
      Task<Match> waiting = events.WaitForMatchAsync(match, now => !now.Connection.IsNull);
      Server.Kill();
      await Until(() => !events.Connected);
      Server.Start();
      await DirectHost().StartMatchAsync(match, Json.Object("port", 7777));
      Assert.AreEqual(7777, (await waiting).Connection["port"].AsInt());
    });

    [Test]
    public void ItsStateMatchesANewStreamsAfterLeavingAMatchThatGoesOn() => Run(async () => {
      PlayerClient ann = Player("ann");
      PlayerEvents followed = ann.Events(), fresh = ann.Events();
      await followed.StartAsync();
      Match match = await Host().OpenMatchAsync("standard", Entrants("ann", "bob", "cat"));
      await Until(() => followed.State.Match != null);
      await ann.ConcedeAsync(match);
      await Until(() => followed.State.Match == null);
      await fresh.StartAsync();
      Assert.IsNull(fresh.State.Match);
      Assert.AreEqual(fresh.State.Unsettled.Single().ToString(),
                      followed.State.Unsettled.Single().ToString());
    });

    [Test]
    public void ReadsAMessageOfManyFrames() => Run(async () => {
      Match match = await Host().OpenMatchAsync("duel", Entrants("ann", "bob"));
      string connection = new string('桜', 5000);
      await Host().StartMatchAsync(match, connection);
      PlayerEvents events = Player("ann").Events();
      await events.StartAsync();
      Assert.AreEqual(connection, events.State.Match.Connection.AsString());
    });

    [Test]
    public void StartingGivesUpOnAServerThatIsDown() => Run(async () => {
      UseVirtualClock();
      Proxy.GoDown();
      await Refused(ErrorCodes.Unreachable, Player("ann").Events().StartAsync());
    });

    [Test]
    public void AStreamThatIsPushedOutByNewerOnesStaysOut() => Run(async () => {
      PlayerClient ann = Player("ann");
      PlayerEvents oldest = ann.Events();
      await oldest.StartAsync();
      for (int newer = 0; newer < 8; ++newer) await ann.Events().StartAsync();
      await Refused(ErrorCodes.Forbidden, oldest.Completion);
    });

    [Test]
    public void DisposingEndsTheStreamAndItsWaits() => Run(async () => {
      Match match = await Host().OpenMatchAsync("duel", Entrants("ann", "bob"));
      PlayerClient ann = Player("ann");
      PlayerEvents events = ann.Events(), other = ann.Events();
      bool asked = false;
      Task waiting = events.WaitForMatchAsync(match,
                                              _ => !(asked = true));
      await Until(() => asked);
      await other.StartAsync();
      events.Dispose();
      await Throws<OperationCanceledException>(waiting);
      Assert.IsTrue(other.Connected);
      ann.Dispose();
      await other.Completion;
    });

    [Test]
    public void EveryCallbackRunsOnTheMainThread() => Run(async () => {
      var threads = new Dictionary<string, int>();
      int main = Thread.CurrentThread.ManagedThreadId;
      Action<string> note = name => {
        lock (threads) threads[name + Thread.CurrentThread.ManagedThreadId] =
            Thread.CurrentThread.ManagedThreadId;
      };
      Options.Retrying = (problem, delay) => note("retrying");
      Options.CallbackFailed = error => note(error.Message);
      Func<Task<string>> getToken = () => {
        note("token");
        return Task.FromResult(Server.Token("ann"));
      };
      PlayerEvents events = Own(new PlayerClient(Proxy.Url, getToken, Options)).Events();
      events.Received +=
          _ => { throw new Exception("a handler's fault"); };
      events.Received +=
          _ => note("received");
      events.StateChanged +=
          _ => note("state");
      events.ConnectionChanged +=
          _ => note("connection");
      events.MatchEnded +=
          _ => note("ended");
      Proxy.Next(Proxy.Answer(502, "Bad gateway"));
      await Task.Run(() => events.StartAsync());
      await Host().ReportResultAsync("duel", Win("ann", "bob"));
      await Until(() => events.State.Standings.Count == 1);
      Assert.AreEqual(Enumerable.Repeat(main, 7).ToArray(), threads.Values.ToArray());
    });

    [Test]
    public void WorksWithoutAMainThread() => Run(async () => {
      PlayerEvents events = await Task.Run(() => Player("ann").Events());
      bool onPool = false;
      events.StateChanged +=
          _ => onPool = Thread.CurrentThread.IsThreadPoolThread;
      await events.StartAsync();
      Assert.IsTrue(onPool);
    });
  }
}
