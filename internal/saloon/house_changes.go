package saloon

import (
	"fmt"
	"strings"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// changeText says what a manager did. The name of the change's subject, if it has one, is to follow.
func (s *Saloon) changeText(c casino.Change) string {
	switch did := c.Did; {
	case did.League != nil && *did.League:
		return "switched to league rules"
	case did.League != nil:
		return "switched to classic rules"
	case did.Limits != nil:
		return s.limitsText(*did.Limits)
	case did.Granted != 0:
		return "granted " + chat.Chips(did.Granted) + " to"
	case did.Channel != nil:
		return channelText(*did.Channel)
	case did.Term != nil:
		return termText(league.Term(*did.Term))
	case did.Zone != "":
		return "set the time zone to " + chat.ZoneName(did.Zone)
	case did.Relaxed != nil:
		return "set the pace to " + paceName(*did.Relaxed)
	case did.Struck:
		return "took off the boards:"
	case did.Tie:
		return fmt.Sprintf("ended season %d in a tie", did.EndedSeason)
	case did.EndedSeason != 0 && c.HasSubject:
		return fmt.Sprintf("ended season %d, topped by", did.EndedSeason)
	case did.EndedSeason != 0:
		return fmt.Sprintf("ended season %d", did.EndedSeason)
	}
	return "changed the house"
}

func (s *Saloon) limitsText(changed casino.Limits) string {
	var changes []string
	for _, limit := range []struct {
		name  string
		chips int64
	}{{"smallest bet", changed.MinBet}, {"largest bet", changed.MaxBet}, {"starting stake", changed.StartingStake}, {"daily amount", changed.Daily}} {
		if limit.chips != 0 {
			changes = append(changes, fmt.Sprintf("set the %s to %s", limit.name, chat.Chips(limit.chips)))
		}
	}
	for _, game := range s.closableGames() {
		if open, named := changed.Open[game.Name]; open {
			changes = append(changes, "opened "+game.Title)
		} else if named {
			changes = append(changes, "closed "+game.Title)
		}
	}
	return strings.Join(changes, "; ")
}
