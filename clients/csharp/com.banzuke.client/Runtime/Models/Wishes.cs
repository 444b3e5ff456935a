using System;
using System.Collections.Generic;
using System.Linq;

namespace Banzuke {

  /// <summary>What a ticket asks for. What is left empty accepts any.</summary>
  public sealed class Wishes {
    /// <summary>Null for the open queue.</summary>
    public string TierRoom { get; set; }
    /// <summary>Milliseconds to each region that it can play in.</summary>
    public Dictionary<string, int> Latency { get; } = new Dictionary<string, int>();
    /// <summary>The values that will do.</summary>
    public Dictionary<string, string[]> Attributes { get; } = new Dictionary<string, string[]>();
    /// <summary>For all its players. Give either this or the next.</summary>
    public List<string> Roles { get; } = new List<string>();
    public Dictionary<string, string[]> RolesByPlayer { get; } = new Dictionary<string, string[]>();
    /// <summary>It will take a leaver's seat, unrated.</summary>
    public bool Refill { get; set; }

    internal Json AddTo(Json body) {
      if (Roles.Count > 0 && RolesByPlayer.Count > 0)
        throw new ArgumentException("Roles cannot be given with RolesByPlayer");
      return body.With("tier_room", TierRoom)
          .With("latency", MapOf(Latency, ms => ms))
          .With("attributes", MapOf(Attributes, ListOf))
          .With("roles", Roles.Count > 0 ? ListOf(Roles) : MapOf(RolesByPlayer, ListOf))
          .With("refill", Refill ? (Json) true : Json.Null);
    }

    static Json ListOf(IEnumerable<string> values) => Json.ArrayOf(values, each => each);

    static Json MapOf<T>(Dictionary<string, T> map, Func<T, Json> write) {
      if (map.Count == 0) return Json.Null;
      return new Json(map.ToDictionary(each => each.Key, each => write(each.Value)));
    }
  }
}
