using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using NUnit.Framework;

namespace Banzuke.Tests {

  /// <summary>
  /// Holds the client to docs/openapi.json, so that a change to the API fails here.
  /// </summary>
  public class OpenApiTests {
    static readonly Json Api = Json.Parse(Project.Read("docs/openapi.json"));

    // For monitors, the site and the console.
    static readonly string[] NotForGames = { "getHealth",      "getMetrics", "getOpenApi",
                                             "getSite",        "getRoot",    "getSitePage",
                                             "getConsolePage", "getAsset",   "signIn",
                                             "getSession",     "signOut" };

    // Any other operation is the method of its own name, with Get for list.
    static readonly Dictionary<string, string> Renamed = new Dictionary<string, string> {
      { "getPlayer", "GetNameAsync" },
      { "namePlayer", "SetNameAsync" },
      { "listMatchesOfPlayer", "GetHistoryAsync" },
      { "listCorrectionsOfPlayer", "GetCorrectionsAsync" },
      { "lookUpStandings", "GetStandingsAsync" },
      { "sendHeartbeat", "HeartbeatAsync" },
      { "reportPresence", "SetPresenceAsync" },
      { "putReplay", "AttachReplayAsync" },
      { "foundParty", "CreatePartyAsync" },
      { "inviteToParty", "InviteAsync" },
      { "followPlayer", "Events" },
      { "followLadder", "Feed" },
      { "followBoards", "WatchBoards" },
    };

    static Json Schema(string name) => Api["components"]["schemas"][name];

    static Dictionary<string, Json> Members(Json json) {
      return json.AsMap(each => each).ToDictionary(each => each.Key, each => each.Value);
    }

    static string Pascal(string name) {
      return Regex.Replace(Regex.Replace(name, "_s$", ""), "(?:^|_)(.)",
                           letter => letter.Groups[1].Value.ToUpperInvariant());
    }

    static string[] Constants(Type type) =>
        type.GetFields().Select(field => (string)field.GetValue(null)).ToArray();

    static IEnumerable<Json> Operations() {
      var all =
          Members(Api["paths"])
              .Values.SelectMany(path => Members(path).Where(each => each.Key != "parameters"));
      return all.Select(each => each.Value)
          .Where(each => each["x-role"].AsString() != "admin" &&
                         !NotForGames.Contains(each["operationId"].AsString()));
    }

    static MethodInfo MethodFor(Json operation) {
      string id = operation["operationId"].AsString();
      string name = Renamed.ContainsKey(id) ? Renamed[id]
                                            : Pascal(Regex.Replace(id, "^list", "get")) + "Async";
      MethodInfo method =
          typeof(PlayerClient).GetMethod(name) ?? typeof(HostClient).GetMethod(name);
      Assert.IsNotNull(method, "No method for " + id);
      return method;
    }

    [Test]
    public void HasEveryErrorCode() {
      string[] own = { ErrorCodes.Unreachable, ErrorCodes.BadReply, ErrorCodes.TokenUnavailable };
      var codes = Schema("Problem") ["properties"]
                  ["code"]
                  ["enum"]
                      .AsList(code => code.AsString());
      CollectionAssert.AreEquivalent(codes.Concat(own), Constants(typeof(ErrorCodes)));
    }

    [Test]
    public void HasEveryEventType() {
      var types = Schema("Event") ["properties"]
                  ["type"]
                  ["enum"]
                      .AsList(type => type.AsString());
      CollectionAssert.AreEquivalent(types, Constants(typeof(EventTypes)));
    }

    [Test]
    public void HasACallForEveryOperationAndReadsAllOfItsReply() {
      Assert.Greater(Operations().Count(), 40);
      foreach (Json operation in Operations()) {
        Type returned = MethodFor(operation).ReturnType.GenericTypeArguments.FirstOrDefault();
        Json reply = operation["responses"]["200"].IsNull ? operation["responses"]["201"]
                                                          : operation["responses"]["200"];
        Json schema = reply["content"]["application/json"]["schema"];
        if (returned?.IsGenericType == true) {
          // A page or a list is as good as its items.
          returned = returned.GenericTypeArguments[0];
          schema = Members(schema["properties"])
                       .Values.Select(each => each["items"])
                       .FirstOrDefault(items => !items.IsNull);
          schema = schema?["anyOf"].AsList(choice => choice).FirstOrDefault() ?? schema;
        }
        if (returned?.IsSubclassOf(typeof(Model)) == true) AssertReadsAll(returned, schema);
      }
    }

    [TestCase(typeof(PlayerState), "PlayerState")]
    [TestCase(typeof(Takeover), "Takeover")]
    [TestCase(typeof(GradeChange), "GradeChange")]
    [TestCase(typeof(Release), "Release")]
    [TestCase(typeof(IdleNotice), "IdleNotice")]
    public void ReadsAllOfAnEventsData(Type model, string schema) {
      Assert.IsFalse(Schema(schema).IsNull);
      AssertReadsAll(model, Schema(schema));
    }

    // The last leaves out all that may be left out. The others take each enum's values in turn.
    static void AssertReadsAll(Type model, Json schema) {
      for (int variant = 6; variant >= 0; --variant) {
        Json example = new SchemaExample(Api, variant).Of(schema);
        const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
        AssertHolds(example, Activator.CreateInstance(model, hidden, null, new[] { example }, null),
                    model.Name);
      }
    }

    static void AssertHolds(Json json, object value, string path) {
      if (json.IsNull && value is IList) {
        Assert.IsEmpty((IList)value, path);
      } else if (value is Json || json.IsNull) {
        Assert.AreEqual(json.ToString(), (value ?? "null").ToString(), path);
      } else if (value is string) {
        Assert.AreEqual(json.AsString(), value, path);
      } else if (value is Enum) {
        bool listed = !json.AsString().StartsWith("text");
        Assert.AreEqual(listed ? Pascal(json.AsString()) : "Unknown", value.ToString(), path);
      } else if (value is DateTimeOffset) {
        Assert.AreEqual(DateTimeOffset.Parse(json.AsString()), value, path);
      } else if (value is bool) {
        Assert.AreEqual(json.AsBool(), value, path);
      } else if (value is ValueType) {
        Assert.AreEqual(json.AsDouble(), value is TimeSpan ? ((TimeSpan)value).TotalSeconds : value,
                        path);
      } else if (value is IList) {
        AssertHolds(json.AsList(item => item).Single(), ((IList)value)[0], path + "[]");
      } else {
        Assert.IsNotNull(value, path);
        foreach (var member in Members(json))
          AssertHolds(member.Value, Read(value, member.Key), path + "." + member.Key);
      }
    }

    static object Read(object model, string member) {
      if (model is IDictionary) return ((IDictionary)model)[member];
      string name = Pascal(member);
      if (model is Round && member == "round") name = "Number";
      if (member == "entries" || member == "slots") name = "Items";
      if (model is TournamentStandings && member == "standings") name = "Items";
      PropertyInfo property = model.GetType().GetProperty(name);
      Assert.IsNotNull(property, $"{model.GetType().Name} has no {name}");
      return property.GetValue(model);
    }
  }
}
