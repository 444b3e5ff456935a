using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Banzuke {

  /// <summary>
  /// An immutable JSON value. A missing member reads as <see cref="Null"/>, and reading a value as
  /// the wrong type throws <see cref="FormatException"/>.
  /// </summary>
  public sealed class Json {
    public static readonly Json Null = new Json(null);

    /// <summary>Kept as written, so that no digit is lost on the way through.</summary>
    internal sealed class Digits {
      public string Text;
    }

    // Null, bool, string, Digits, List<Json> or Dictionary<string, Json>.
    readonly object value;

    internal Json(object value) {
      this.value = value;
    }

    public static Json Parse(string text) => JsonParser.Parse(text);

    public static Json Object() => new Json(new Dictionary<string, Json>());

    public static Json Object(string name, Json member) => Object().With(name, member);

    /// <summary>A copy of this object with one more member, unless that is null.</summary>
    public Json With(string name, Json member) {
      var members = value as Dictionary<string, Json> ?? throw Mismatch("an object");
      if (member == null || member.IsNull) return this;
      return new Json(new Dictionary<string, Json>(members) { [name] = member });
    }

    public static Json Array(IEnumerable<Json> items) {
      return new Json(items.Select(item => item ?? Null).ToList());
    }

    internal static Json ArrayOf<T>(IEnumerable<T> items, Func<T, Json> write) {
      return items == null ? Null : Array(items.Select(write));
    }

    public static implicit operator Json(string text) => new Json(text);
    public static implicit operator Json(bool flag) => new Json(flag);

    public static implicit operator Json(long number) {
      return new Json(new Digits { Text = number.ToString(CultureInfo.InvariantCulture) });
    }

    public static implicit operator Json(double number) {
      if (double.IsNaN(number) || double.IsInfinity(number))
        throw new ArgumentException("Banzuke takes only finite numbers, and was given " + number);
      return new Json(new Digits { Text = Shortest(number) });
    }

    // The format "R" does not always read back as the same number.
    static string Shortest(double number) {
      string text = number.ToString("G15", CultureInfo.InvariantCulture);
      bool same = double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture,
                                  out double read) &&
                  read == number;
      return same ? text : number.ToString("G17", CultureInfo.InvariantCulture);
    }

    internal static Json Of(long? number) => number.HasValue ? (Json)number.Value : Null;
    internal static Json Of(double? number) => number.HasValue ? (Json)number.Value : Null;

    internal static Json Of(DateTimeOffset? time) {
      return time?.UtcDateTime.ToString("yyyy-MM-dd'T'HH:mm:ss.fff'Z'",
                                        CultureInfo.InvariantCulture);
    }

    public bool IsNull => value == null;

    public Json this[string name] {
      get {
        var members = As<Dictionary<string, Json>>("an object");
        return members != null && members.TryGetValue(name, out var member) ? member : Null;
      }
    }

    public string AsString() => As<string>("a string");

    public bool AsBool() => value is bool ? (bool)value : throw Mismatch("true or false");

    public double AsDouble() {
      if (double.TryParse((value as Digits)?.Text, NumberStyles.Float, CultureInfo.InvariantCulture,
                          out double number))
        return number;
      throw Mismatch("a number");
    }

    public long AsLong() {
      if (long.TryParse((value as Digits)?.Text, NumberStyles.Float, CultureInfo.InvariantCulture,
                        out long number))
        return number;
      throw Mismatch("a whole number");
    }

    public int AsInt() {
      long number = AsLong();
      return number == (int)number ? (int)number : throw Mismatch("a 32-bit number");
    }

    /// <summary>Null reads as an empty list.</summary>
    public IReadOnlyList<T> AsList<T>(Func<Json, T> read) {
      return As<List<Json>>("an array")?.Select(read).ToArray() ?? new T[0];
    }

    /// <summary>Null reads as an empty map.</summary>
    public IReadOnlyDictionary<string, T> AsMap<T>(Func<Json, T> read) {
      var members = As<Dictionary<string, Json>>("an object") ?? new Dictionary<string, Json>();
      return members.ToDictionary(member => member.Key, member => read(member.Value));
    }

    T As<T>(string kind)
        where T : class {
      return IsNull || value is T ? (T)value : throw Mismatch(kind);
    }

    FormatException Mismatch(string kind) {
      string text = ToString();
      return new FormatException(
          $"expected {kind}, not {text.Substring(0, Math.Min(text.Length, 40))}");
    }

    public override string ToString() {
      var text = new StringBuilder();
      Write(text);
      return text.ToString();
    }

    void Write(StringBuilder text) {
      string separator = "";
      if (value is Dictionary<string, Json> members) {
        text.Append('{');
        foreach (var member in members) {
          WriteString(text.Append(separator), member.Key);
          member.Value.Write(text.Append(':'));
          separator = ",";
        }
        text.Append('}');
      } else if (value is List<Json> items) {
        text.Append('[');
        foreach (Json item in items) {
          item.Write(text.Append(separator));
          separator = ",";
        }
        text.Append(']');
      } else if (value is string) {
        WriteString(text, (string)value);
      } else if (value is bool) {
        text.Append((bool)value ? "true" : "false");
      } else {
        text.Append(IsNull ? "null" : ((Digits)value).Text);
      }
    }

    // Surrogates are escaped so that the server refuses half a pair, which UTF-8 would turn into
    // another character without a word.
    static void WriteString(StringBuilder text, string content) {
      text.Append('"');
      foreach (char c in content) {
        if (c == '"' || c == '\\')
          text.Append('\\').Append(c);
        else if (c < ' ' || char.IsSurrogate(c))
          text.Append("\\u").Append(((int)c).ToString("x4"));
        else
          text.Append(c);
      }
      text.Append('"');
    }
  }
}
