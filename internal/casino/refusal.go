package casino

import (
	"errors"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/bank"
)

// A Refusal tells a player what was wrong and what to type instead. It is
// markdown, and holds no text that a user wrote.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// UserMessage marks the error as fit to show.
func (r Refusal) UserMessage() string { return string(r) }

func refusef(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// inWords turns the bank's errors that a player can cause into refusals.
func inWords(err error) error {
	switch {
	case errors.Is(err, bank.ErrRepeat):
		return Refusal("That has already been done, once. `/history` shows how it went.")
	case errors.Is(err, bank.ErrFull):
		return Refusal("That bankroll cannot hold so many more chips. Try a smaller amount.")
	}
	return err
}

// Chips words an amount: "1 chip", "1,500 chips".
func Chips(n int64) string {
	if n == 1 {
		return "1 chip"
	}
	return humanize.Comma(n) + " chips"
}

// moment shows a time in the reader's own zone.
func moment(t time.Time) string { return fmt.Sprintf("<t:%d:f> (<t:%[1]d:R>)", t.Unix()) }
