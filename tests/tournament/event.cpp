#include "tournament/event.hpp"

#include <sstream>

namespace banzuke::tournament {

Event::Event(Format wanted, int size, const MatchRules& match)
    : format(must(check_format(std::move(wanted), match))), entrants(size) {}

Draw Event::draw() {
  Draw drawn = must(draw_next(format, entrants, fixtures, seed));
  fixtures.insert(fixtures.end(), drawn.fixtures.begin(), drawn.fixtures.end());
  return drawn;
}

void Event::play(const Player& player) {
  for (Fixture& fixture : fixtures) {
    while (is_open(fixture)) {
      fixture = must(with_game(format.stages[fixture.stage], fixture, player(fixture)));
    }
  }
}

void Event::finish(const Player& player) {
  do {
    play(player);
  } while (!draw().finished());
}

void Event::record(const std::string& games) {
  const int number = fixtures.empty() ? 1 : fixtures.back().round + 1;
  std::istringstream words(games);
  int slot = 0;
  for (std::string word; words >> word; ++slot) {
    const int first = word.front() - 'a';
    const int second = word.back() - 'a';
    Fixture fixture{.round = number, .slot = slot, .seats = {{first, first}}};
    if (word.size() > 1) {
      fixture.seats.push_back({second, second});
      fixture.games.push_back({{1, word[1] == '=' ? 1 : 2}});
    }
    fixtures.push_back(fixture);
  }
}

void Event::leave(int entrant, Status status) {
  entrants[entrant].status = status;
  for (Fixture& fixture : fixtures) {
    const auto seat = std::ranges::find(fixture.seats, entrant, &Seat::entrant);
    if (seat != fixture.seats.end() && is_open(fixture)) seat->forfeit = forfeit_of(status);
  }
}

std::vector<std::string> Event::correct(const Fixture& corrected) {
  const Undo undo = must(undo_for(format, entrants, fixtures, corrected));
  std::vector<std::string> undone;
  std::vector<Fixture> kept;
  for (int index = 0; index < std::ssize(fixtures); ++index) {
    const Fixture& old = fixtures[index];
    if (std::ranges::binary_search(undo.fixtures, index)) {
      undone.push_back(spelt(old));
      continue;
    }
    const bool is_it = old.round == corrected.round && old.group == corrected.group &&
                       old.part == corrected.part && old.slot == corrected.slot;
    kept.push_back(is_it ? corrected : old);
  }
  fixtures = std::move(kept);
  return undone;
}

Fixture& Event::at(const std::string& seats) {
  const auto found = std::ranges::find(fixtures.rbegin(), fixtures.rend(), seats, spelt);
  if (found == fixtures.rend()) throw std::runtime_error("no fixture has the seats " + seats);
  return *found;
}

bool Event::is_open(const Fixture& fixture) const {
  return !progress_of(format.stages[fixture.stage], fixture).decided;
}

std::vector<std::string> Event::round(int number) const {
  std::vector<std::string> seats;
  for (const Fixture& fixture : fixtures) {
    if (fixture.round == number) seats.push_back(spelt(fixture));
  }
  return seats;
}

std::vector<Row> Event::rows(int stage, int group) const {
  return standings_of(format, entrants, fixtures, stage).at(group);
}

Row Event::row(int entrant) const {
  for (const Row& each : rows()) {
    if (each.entrant == entrant) return each;
  }
  throw std::runtime_error("the entrant is not in the standings");
}

std::string Event::ranking() const {
  std::string text;
  int rank = 0;
  for (const Placement& placement : ranking_of(format, entrants, fixtures)) {
    if (rank > 0) text += placement.rank == rank ? '=' : ' ';
    text += static_cast<char>('a' + placement.entrant);
    rank = placement.rank;
  }
  return text;
}

Game Event::better_seed_wins(const Fixture& fixture) {
  Game game;
  game.places.reserve(fixture.seats.size());
  for (const Seat& seat : fixture.seats) game.places.push_back(seat.entrant + 1);
  return game;
}

std::string spelt(const Fixture& fixture) {
  std::string letters;
  for (const Seat& seat : fixture.seats) letters += static_cast<char>('a' + seat.entrant);
  return letters;
}

Game random_game(const Fixture& fixture, Random& random) {
  Game game;
  for (std::size_t seat = 0; seat < fixture.seats.size(); ++seat) {
    game.places.push_back(1 + random.index_below(6));
    game.scores.push_back(0.1 * (3 - game.places.back()));
  }
  return game;
}

Fixture overturned(Fixture fixture) {
  std::ranges::reverse(fixture.games.back().places);
  return fixture;
}

}  // namespace banzuke::tournament
