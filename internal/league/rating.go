package league

import (
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// StartingRating is everyone's rating when a season begins.
const StartingRating = 1000

const (
	// mostGain is what one win could bring against a far stronger rival, and half of it is won from an equal.
	mostGain = 160
	// ratingScale is the lead of a player who is expected to win ten times for each loss.
	ratingScale = 2400
	// fullReach is how many others a player must have beaten for their matches to count in full.
	fullReach = 6
	// ratingUnit is how many stored units make a point.
	ratingUnit = 1000
)

const ratingPrefix = "rating:"

// ratingRecords name a player's gain since a season began, and their rated matches. Season 0, under classic rules, never ends.
func ratingRecords(season int) (gain, matches string) {
	return fmt.Sprintf("%s%d:gain", ratingPrefix, season), fmt.Sprintf("%s%d:matches", ratingPrefix, season)
}

// RatingIn returns the rating in a player's records, and how many matches it rests on.
func RatingIn(records casino.Records, season int) (rating, matches int64) {
	gain, played := ratingRecords(season)
	return StartingRating + int64(math.Round(float64(records[gain])/ratingUnit)), records[played]
}

// rate moves points from the loser to the winner of each pair in a match, by Elo's rule with the pair's
// [rivalryWeight] and [reachOf]. A tie moves none. It must come before the match is entered in their rivalries.
func rate(season int, field []Finish) {
	if len(field) < 2 {
		return
	}
	gain, matches := ratingRecords(season)
	scores := make([]map[casino.MemberID]Score, len(field))
	for i, f := range field {
		scores[i] = scoresIn(f.Member.Records)
	}
	// A large table says more than one duel does, but less than a duel with each player would.
	most := mostGain * ratingUnit / math.Sqrt(float64(len(field)-1))
	changes := make([]int64, len(field))
	for w, winner := range field {
		for l, loser := range field {
			if winner.Rank >= loser.Rank {
				continue
			}
			weight := rivalryWeight(winner.Member.ID, loser.Member.ID, scores[w], scores[l])
			reach := min(reachOf(scores[w], loser.Member.ID), reachOf(scores[l], winner.Member.ID))
			lead := float64(winner.Member.Records[gain]-loser.Member.Records[gain]) / ratingUnit
			points := int64(most * weight * reach / (1 + math.Pow(10, lead/(ratingScale*reach))))
			changes[w], changes[l] = changes[w]+points, changes[l]-points
		}
	}
	for i, f := range field {
		f.Member.Records[gain] += changes[i]
		f.Member.Records[matches]++
		dropRatingsBefore(f.Member.Records, season-1)
	}
}

// reachOf is above 0 and up to 1, by how many rivals a player has beaten beside an opponent. It scales
// both a win and the lead at which wins dry up, so a small circle cannot lift anyone far however much it plays.
func reachOf(scores map[casino.MemberID]Score, opponent casino.MemberID) float64 {
	beaten := 0
	for rival, score := range scores {
		if rival != opponent && score.Ahead > 0 {
			beaten++
		}
	}
	return float64(1+min(beaten, fullReach)) / (1 + fullReach)
}

// rivalryWeight is how much a result between two players counts, from 0 to 1, given the scores of each against
// their rivals. It rests on how often each has shown that they can beat the other: by doing so, or by beating
// someone who has. Spare accounts show neither, and all wins over one add up to less than half of a full win.
func rivalryWeight(winner, loser casino.MemberID, ofWinner, ofLoser map[casino.MemberID]Score) float64 {
	// Either of them may have dropped the other from their rivals at some time.
	direct := ofWinner[loser]
	if theirs := ofLoser[winner]; theirs.games() > direct.games() {
		direct = Score{Ahead: theirs.Behind, Behind: theirs.Ahead}
	}
	shown := direct
	for rival, score := range ofWinner {
		shown.Ahead += min(score.Ahead, ofLoser[rival].Behind)
		shown.Behind += min(score.Behind, ofLoser[rival].Ahead)
	}
	const strangers = 0.25
	if shown.Ahead == 0 {
		return strangers
	}
	lesser := float64(min(shown.Ahead, shown.Behind))
	closeness := min(1, (2*lesser+1)/float64(max(direct.Ahead, direct.Behind)+1))
	return closeness * closeness * min(1, strangers*(lesser+1))
}

// dropRatingsBefore keeps the classic rating, and those from a season on.
func dropRatingsBefore(records casino.Records, season int) {
	maps.DeleteFunc(records, func(name string, _ int64) bool {
		rest, isRating := strings.CutPrefix(name, ratingPrefix)
		if !isRating {
			return false
		}
		number, _, _ := strings.Cut(rest, ":")
		of, _ := strconv.Atoi(number) // ratingRecords wrote it
		return of > 0 && of < season
	})
}

// rankRatings lists, highest first, the ratings of those who have had a rated match in a season and have played since a time.
func rankRatings(tx *bank.Tx, guild casino.GuildID, season int, since bank.Millis) ([]bank.Standing, map[casino.MemberID]casino.Records, error) {
	gain, matches := ratingRecords(season)
	return rankBy(tx, guild, since, Scoring{Records: []string{gain, matches}, Score: func(records casino.Records) int64 {
		rating, _ := RatingIn(records, season)
		return max(rating, 1)
	}})
}
