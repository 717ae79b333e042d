package analyser

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

type pokerStrategyCmd struct {
	pokerGameFlags
	Level string `default:"full" placeholder:"simple|full" help:"A short card, or one close to best play (default: ${default})."`
	Sheet string `placeholder:"FILE" type:"path" help:"Save the card as a PDF of one page."`
}

type ruleJSON struct {
	Text    string   `json:"text"`
	Example string   `json:"example"`
	Keep    []string `json:"keep"`
}

func levelOf(typed string) poker.Level { return poker.Level(strings.ToLower(strings.TrimSpace(typed))) }

func (c pokerStrategyCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	m, err := c.machine()
	if err != nil {
		return err
	}
	card, err := cardFor(ctx, m.game, levelOf(c.Level))
	if err != nil {
		return err
	}
	result := struct {
		machineJSON
		Level      poker.Level `json:"level"`
		Return     string      `json:"return"`
		BestReturn string      `json:"best_return"`
		Rules      []ruleJSON  `json:"rules"`
	}{m.json, card.level, card.Return().String(), m.game.Analyse().Return.String(), nil}
	var rows []string
	for i, rule := range card.Rules() {
		result.Rules = append(result.Rules, ruleJSON{rule.String(), rule.Example.String(), cardNames(rule.Example.Kept(rule.Keep))})
		rows = append(rows, fmt.Sprintf("%2d\t%s\t%v", i+1, exampleText(rule, cardLetters, "[", "]"), rule))
	}
	text := fmt.Sprintf("%s%s\n\n%s\n%s", m.notes, chat.Unbolded(card.summary()), alignTabs(rows), strings.ReplaceAll(card.howToRead(), ". ", ".\n"))
	if err := terminal.Report(t, result, text); err != nil || c.Sheet == "" {
		return err
	}
	sheet, err := printSheet(card)
	if err != nil {
		return err
	}
	return os.WriteFile(c.Sheet, sheet, 0o644)
}
