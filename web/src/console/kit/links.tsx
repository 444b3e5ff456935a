import { Link } from "../../shared/route";

interface PlayerLinkProps {
  ladder: string | null;
  player: string;
  name?: string;
}

export function PlayerLink({ ladder, player, name = player }: PlayerLinkProps) {
  return (
    <Link class="name" to={{ view: "player", ladder, player }}>
      <bdi>{name}</bdi>
    </Link>
  );
}

export function MatchLink({ ladder, id }: { ladder: string; id: string }) {
  return (
    <Link to={{ view: "match", ladder, match: id }}>
      <code>{id}</code>
    </Link>
  );
}

export function TournamentLink({ ladder, id }: { ladder: string; id: string }) {
  return (
    <Link to={{ view: "tournament", ladder, tournament: id }}>
      <code>{id}</code>
    </Link>
  );
}
