using System;
using System.Diagnostics;
using System.IO;
using System.Net.Http;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace Banzuke.Tests {

  /// <summary>The real binary, on a folder and a port of its own.</summary>
  public sealed class Server : IDisposable {
    public const string HostKey = "host-key-for-the-csharp-tests-0123456789";
    public const string AdminKey = "admin-key-for-the-csharp-tests-0123456789";
    const string TokenSecret = "token-secret-for-the-csharp-tests-0123456789";

    readonly HttpClient admin = new HttpClient(new HttpClientHandler { UseProxy = false });
    Process process;

    public string Folder {
      get;
    } = Path.Combine(Path.GetTempPath(), "banzuke-csharp-" + Guid.NewGuid());
    public string Url { get; private set; }

    public Server() {
      admin.DefaultRequestHeaders.Add("Authorization", "Bearer " + AdminKey);
      admin.DefaultRequestHeaders.ExpectContinue = false;
      Start();
    }

    /// <summary>On the same data, at a new port.</summary>
    public void Start(string options = "") {
      string arguments = $"serve --data \"{Folder}/data\" --listen 127.0.0.1:0 {options}";
      var start = new ProcessStartInfo(Project.Binary, arguments) {
        UseShellExecute = false, RedirectStandardError = true, RedirectStandardOutput = true
      };
      start.EnvironmentVariables["BANZUKE_HOST_KEY"] = HostKey;
      start.EnvironmentVariables["BANZUKE_ADMIN_KEY"] = AdminKey;
      start.EnvironmentVariables["BANZUKE_TOKEN_SECRET"] = TokenSecret;
      process = Process.Start(start);
      StreamReader errors = process.StandardError;
      string log = "";
      while (!log.Contains("listening on "))
        log +=
            (errors.ReadLine() ?? throw new IOException("The server did not start: " + log)) + "\n";
      Url = Regex.Match(log, @"listening on (\S+)").Groups[1].Value;
      Task.Factory.StartNew(errors.ReadToEnd, TaskCreationOptions.LongRunning);
    }

    public void Kill() {
      if (!process.HasExited) process.Kill();
      process.WaitForExit();
    }

    public void Dispose() {
      Kill();
      admin.Dispose();
      Directory.Delete(Folder, true);
    }

    /// <summary>An admin's call, which the client does not make.</summary>
    public async Task<Json> Admin(HttpMethod method, string path, object body = null) {
      var request = new HttpRequestMessage(method, Url + "/v1/" + path);
      if (body != null) request.Content = new StringContent(body.ToString());
      using (HttpResponseMessage reply = await admin.SendAsync(request).ConfigureAwait(false)) {
        string text = await reply.Content.ReadAsStringAsync().ConfigureAwait(false);
        return reply.IsSuccessStatusCode ? Json.Parse(text) : throw new IOException(text);
      }
    }

    public Task PutLadder(string id, string rules) => Admin(HttpMethod.Put, $"ladders/{id}/rules",
                                                            rules);

    public Task Void(MatchRef match, string reason) {
      return Admin(HttpMethod.Post, $"ladders/{match.Ladder}/matches/{match.Id}/void",
                   Json.Object("reason", reason));
    }

    public Task<Json> SetStanding(string ladder, string player, int rating, int matches,
                                  int wins = 0) {
      Json body = Json.Object("rating", rating).With("matches", matches).With("wins", wins);
      return Admin(HttpMethod.Put, $"ladders/{ladder}/players/{player}", body);
    }

    /// <summary>As a member system issues it. Below zero seconds, it has expired.</summary>
    public static string Token(string player, int seconds = 600) {
      Json claims = Json.Object("sub", player)
                        .With("exp", DateTimeOffset.UtcNow.ToUnixTimeSeconds() + seconds);
      using (var key = new HMACSHA256(Encoding.UTF8.GetBytes(TokenSecret))) return Jwt(
          Json.Object("alg", "HS256"), claims, key.ComputeHash);
    }

    public static string Jwt(Json header, Json claims, Func<byte[], byte[]> sign) {
      string signed = Base64Url(Encoding.UTF8.GetBytes(header.With("typ", "JWT").ToString())) +
                      "." + Base64Url(Encoding.UTF8.GetBytes(claims.ToString()));
      return signed + "." + Base64Url(sign(Encoding.UTF8.GetBytes(signed)));
    }

    public static string Base64Url(byte[] bytes) {
      return Convert.ToBase64String(bytes).TrimEnd('=').Replace('+', '-').Replace('/', '_');
    }
  }
}
