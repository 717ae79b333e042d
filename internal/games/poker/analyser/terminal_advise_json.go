package analyser

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/saloon/saloon/engine/poker"
)

// adviceJSON is all of a hand's advice but its holds.
type adviceJSON struct {
	machineJSON
	Hand      []string        `json:"hand"`
	Why       string          `json:"why"`
	CardKeep  []string        `json:"card_keep,omitzero"`
	CardRule  int             `json:"card_rule,omitzero"`
	Penalties []penaltyJSON   `json:"penalties,omitzero"`
	Chances   []pokerLineJSON `json:"chances"`
}

type penaltyJSON struct {
	Card    string   `json:"card"`
	Spoils  []string `json:"spoils"`
	Nearest []string `json:"nearest"`
}

// writeJSON prints a hand's advice as one line. The 32 holds are most of a
// long list's time, so they are appended by hand and not by reflection.
func (a *adviser) writeJSON(hand poker.Hand) error {
	advice := a.game.Advise(hand)
	result := adviceJSON{machineJSON: a.json, Hand: cardNames(hand[:]), Chances: chancesJSON(a.game, advice.Chances(advice.Best()))}
	result.Why, _ = a.game.Describe(hand, advice.Best())
	for _, p := range a.game.Penalties(hand) {
		result.Penalties = append(result.Penalties, penaltyJSON{p.Card.String(), cardNames(hand.Kept(p.Spoils)), cardNames(p.Nearest[:])})
	}
	if a.card != nil {
		hold, rule := a.card.Play(hand)
		result.CardKeep, result.CardRule = cardNames(hand.Kept(hold)), rule+1
	}
	object, err := json.Marshal(result)
	if err != nil {
		return err
	}
	line := append(append(a.line[:0], object[:len(object)-1]...), `,"holds":[`...)
	for _, hold := range advice.Ranked() {
		line = append(line, `{"keep":[`...)
		opening := `"`
		for i, name := range result.Hand {
			if hold.Keeps(i) {
				line, opening = append(append(append(line, opening...), name...), '"'), `,"`
			}
		}
		line = append(append(line, "],"...), a.valueJSON(advice, hold)...)
		line = append(strconv.AppendBool(append(line, `,"best":`...), advice.IsBest(hold)), "},"...)
	}
	line = append(line[:len(line)-1], "]}\n"...)
	a.line = line // for its memory
	_, err = a.t.Out.Write(line)
	return err
}

// valueJSON returns a hold's "ev" and "value". It keeps them, as a game's holds have few different values.
func (a *adviser) valueJSON(advice *poker.Advice, hold poker.Hold) string {
	value := advice.Approximate(hold)
	text, ok := a.valueTexts[value]
	if !ok {
		text = fmt.Sprintf(`"ev":"%v","value":%s`, advice.Value(hold), strconv.FormatFloat(value, 'f', -1, 64))
		a.valueTexts[value] = text
	}
	return text
}
