#include <gmock/gmock.h>

#include "analysis/invented_league.hpp"
#include "banzuke/analysis/evaluation.hpp"
#include "banzuke/analysis/tuning/tune.hpp"
#include "banzuke/formats/presets.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

namespace tuning = analysis::tuning;
using ::testing::HasSubstr;

tuning::LadderText blank() { return {"", {}}; }

tuning::Survey survey_of(InventedLeague league) {
  return tuning::survey(placed(league.play().reports), league.matches);
}

TEST(Tuning, ComesCloseToTheTruthOfAnInventedLeague) {
  const InventedLeague league = InventedLeague{.matches = 700, .advantage = 0.6}.play();
  const auto history = placed(league.reports);
  const auto tuned = tuning::tune(blank(), history, {.matches = 400});
  ASSERT_EQ(tuned->fits.size(), rating::default_models().size());
  const tuning::Fit& best = tuned->fits.front();
  ASSERT_EQ(best.model, "margin");

  const auto& model = std::get<rating::Margin>(best.rules.skill.model);
  const double luck = std::numbers::sqrt2 * model.beta * model.score_noise;
  EXPECT_NEAR(model.advantage / luck * model.typical_margin, 0.6 * league.points, 2);
  const analysis::Measure truth{{league.true_losses.begin() + 400, league.true_losses.end()}};
  const double loss = evaluate(best.rules, history, {400, 700}).log_loss.mean();
  EXPECT_NEAR(loss, truth.mean(), 0.02);
  EXPECT_LT(loss + 0.03, evaluate(tuned->fits[1].rules, history, {400, 700}).log_loss.mean());
}

TEST(Tuning, ClaimsLittleOfAGameOfPureLuck) {
  const auto history = placed(InventedLeague{.matches = 900, .skill_spread = 0}.play().reports);
  const auto tuned = tuning::tune(blank(), history, {.matches = 200});
  EXPECT_NEAR(evaluate(tuned->fits.front().rules, history, {200, 900}).log_loss.mean(),
              std::numbers::ln2, 0.01);
}

TEST(Tuning, NeitherLaterMatchesNorThreadsChangeTheFit) {
  const auto files_for = [](const std::vector<Report>& reports, std::size_t threads) {
    const auto tuned = tuning::tune(blank(), placed(reports), {.matches = 50, .threads = threads});
    std::string files;
    for (const tuning::Fit& fit : tuned->fits) files += blank().with(fit.model, fit.settings);
    return files;
  };
  auto reports = InventedLeague{.matches = 50}.play().reports;
  const std::string alone = files_for(reports, 1);
  const auto later = InventedLeague{.advantage = 2, .points = 900}.play().reports;
  reports.insert(reports.end(), later.begin(), later.end());
  EXPECT_EQ(files_for(reports, 5), alone);
}

TEST(Tuning, TellsAnAdvantageFromChanceAndFromAListByResult) {
  EXPECT_EQ(survey_of({}).listing, tuning::Listing::nothing);
  EXPECT_EQ(survey_of({.advantage = 0.6}).listing, tuning::Listing::advantage);
  EXPECT_EQ(survey_of({.winner_first = true}).listing, tuning::Listing::result);

  auto reports = InventedLeague{.advantage = 0.6}.play().reports;
  for (Report& report : reports) report.neutral = true;
  EXPECT_EQ(tuning::survey(placed(reports), reports.size()).listing, tuning::Listing::nothing);
}

TEST(Tuning, ScoresThatOnlyRepeatTheResultAreNoMargins) {
  EXPECT_NEAR(survey_of({.skill_spread = 0}).margin, 6.745, 1);  // the median of |10 z|
  EXPECT_EQ(survey_of({.points = 0}).margin, 0);
  auto reports = InventedLeague{}.play().reports;
  for (Report& report : reports) {
    for (SeatReport& seat : report.seats) seat.score = seat.place == 1 ? 1 : 0;
  }
  EXPECT_EQ(tuning::survey(placed(reports), reports.size()).margin, 0);
}

TEST(Tuning, EveryCandidateIsAValidLadderAtItsBounds) {
  for (const tuning::Survey& survey :
       {tuning::Survey{}, tuning::Survey{1, 1, 1, 500, 0, 2e16, 1e-9, tuning::Listing::advantage},
        tuning::Survey{1, 1, 1e-9, 1, 1, 1e-300, 4e6, tuning::Listing::advantage}}) {
    for (const tuning::Candidate& candidate : tuning::candidates_for(survey)) {
      // With every unknown at one end but one, which finds the extremes of products and ratios.
      const std::size_t count = candidate.unknowns.size();
      for (std::size_t corner = 0; corner < 2 * (count + 1); ++corner) {
        std::vector<double> values;
        for (const tuning::Unknown& unknown : candidate.unknowns) {
          const bool high = (corner % 2 == 0) != (corner / 2 == values.size());
          values.push_back(high ? unknown.max + 1e-3 : unknown.min);
        }
        EXPECT_NO_THROW(rules_from(blank().with(candidate.model, candidate.settings(values))));
      }
    }
  }
}

TEST(LadderText, ReplacesTheSkillSectionAndKeepsTheRest) {
  const std::string text =
      "name = 'A'\r\n[ skill ] # old\r\nmodel = 'elo'\nfloor = 50\n# by rating\n[[skill.k]]\nk = "
      "9\n"
      "\n# Five to place.\n[placement]\nmatches = 5";
  const std::array<tuning::Setting, 1> settings = {{{"beta", 1e-5, "Luck"}}};
  EXPECT_EQ(tuning::LadderText(text, rules_from(text))
                .with("trueskill", settings, std::array<std::string, 1>{"New"}),
            "name = 'A'\r\n[skill]\n# New\nmodel = \"trueskill\"\nstart = 1000\nfloor = 50\n"
            "beta = 1e-05                 # Luck\n\n# Five to place.\n[placement]\nmatches = 5\n");
}

TEST(LadderText, EveryPresetTakesEveryModel) {
  for (const embedded::EmbeddedFile& file : embedded::preset_files()) {
    const Rules before = rules_from(file.text);
    for (const rating::Model& model : rating::default_models()) {
      const Rules after =
          rules_from(tuning::LadderText(file.text, before).with(name_of(model), {}));
      EXPECT_EQ(after.skill.model.index(), model.index());
      EXPECT_EQ(after.grades.size(), before.grades.size());
    }
  }
}

TEST(Tuning, RefusesSkillKeysOutsideASection) {
  const std::string text = "skill.model = 'elo'";
  const auto history = placed(InventedLeague{.matches = 5}.play().reports);
  EXPECT_THAT(tuning::tune({text, rules_from(text)}, history, {.matches = 5}).error().message,
              HasSubstr("under a [skill] heading"));
}

}  // namespace
}  // namespace banzuke::testing
