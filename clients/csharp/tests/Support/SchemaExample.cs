using System;
using System.Collections.Generic;
using System.Linq;

namespace Banzuke.Tests {

  /// <summary>
  /// Makes a value that fits a JSON schema, with no two strings or numbers alike. Variant 0 has
  /// only what is required, and null wherever that is allowed.
  /// </summary>
  sealed class SchemaExample {
    // Only in the replies to an admin's adjustment or correction.
    static readonly string[] ForAdmins = { "notice", "job" };

    // The members that are being made, so that one which holds its own kind does so once.
    readonly HashSet<string> open = new HashSet<string>();
    readonly Json api;
    readonly int variant;
    int count;

    public SchemaExample(Json api, int variant) {
      this.api = api;
      this.variant = variant;
    }

    public Json Of(Json schema) {
      string reference = schema["$ref"].AsString();
      if (reference != null) return Of(api["components"]["schemas"][reference.Split('/').Last()]);
      var choices =
          (schema["anyOf"].IsNull ? schema["oneOf"] : schema["anyOf"]).AsList(choice => choice);
      if (choices.Count > 0) return Of(variant == 0 ? choices.Last() : choices[0]);
      var values = schema["enum"].AsList(value => value);
      if (values.Count > 0) return variant == 0 ? values.Last() : values[variant % values.Count];
      string types = schema["type"].ToString();
      ++count;
      if (variant == 0 && types.Contains("\"null\"")) return Json.Null;
      if (types.Contains("object")) return ObjectOf(schema);
      if (types.Contains("array")) return Json.Array(new[] { Of(schema["items"]) });
      if (types.Contains("boolean")) return (count >> (variant % 3)) % 2 == 0;
      if (types.Contains("integer")) return count;
      if (types.Contains("number")) return count + 0.5;
      if (schema["format"].AsString() == "date-time") return $"{2000 + count}-03-01T09:30:00.250Z";
      return "text " + count;
    }

    Json ObjectOf(Json schema) {
      if (schema["properties"].IsNull)
        return Json.Object("key", Of(schema["additionalProperties"]));
      var required = schema["required"].AsList(name => name.AsString());
      var texts = new List<string>();
      foreach (var member in schema["properties"].AsMap(each => each)) {
        bool wanted = variant > 0 || required.Contains(member.Key);
        if (!wanted || ForAdmins.Contains(member.Key) || !open.Add(member.Value.ToString()))
          continue;
        texts.Add($"\"{member.Key}\": {Of(member.Value)}");
        open.Remove(member.Value.ToString());
      }
      return Json.Parse("{" + string.Join(",", texts) + "}");
    }
  }
}
