package chat

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/typed"
)

const (
	amountHint = " Type an amount such as `50`, `1,000`, `1.5k`, `2m`, `all`, `half`, `max` or `25%`."
	lengthHint = " Type a length such as `30 minutes`, `2h30m`, `3 days`, `a week` or `6 months`."
	momentHint = " Type a time such as `20:00`, `Fri 8pm`, `tomorrow 19:30`, `8 Jan 20:00` or `in 2 hours`."
)

// refusal words a reader's error, if there is one. Text with two readings is refused in the same words by every reader.
func refusal(err error, words func(*typed.Error) string) error {
	misread, ok := errors.AsType[*typed.Error](err)
	switch {
	case !ok:
		return err
	case misread.Why == typed.Ambiguous:
		return Refusef("That could mean `%s` or `%s`. Type the one you mean.", misread.Readings[0], misread.Readings[1])
	}
	return bot.Refuse(words(misread))
}

// ParseAmount is [typed.ParseAmount] with its errors worded as refusals.
func ParseAmount(text string) (typed.Amount, error) {
	amount, err := typed.ParseAmount(text)
	return amount, refusal(err, amountRefusal)
}

func amountRefusal(e *typed.Error) string {
	switch e.Why {
	case typed.DecimalComma:
		return fmt.Sprintf("That looks like a decimal comma, which makes it `%s`. Here a comma only groups thousands.", e.Readings[0]) + amountHint
	case typed.Negative:
		return "An amount cannot be negative." + amountHint
	case typed.NotWhole:
		return "Chips come whole." + amountHint
	case typed.OutOfRange:
		return "No amount may be over " + Chips(typed.MaxAmount) + "." + amountHint
	case typed.ShareOutOfRange:
		return "A share must be above 0% and at most 100%." + amountHint
	default:
		return "I can't read that amount." + amountHint
	}
}

// ReadAs returns a line of small print that says how an unusual amount was read, or nothing for a usual one.
func ReadAs(amount typed.Amount) string {
	if !amount.Unusual() {
		return ""
	}
	return "-# Amount read as " + amount.String() + "."
}

// ParseLength is [typed.ParseLength] with its errors worded as refusals.
func ParseLength(text string) (typed.Length, error) {
	length, err := typed.ParseLength(text)
	return length, refusal(err, func(e *typed.Error) string {
		if e.Why == typed.OutOfRange {
			return fmt.Sprintf("A length runs from 1 minute up to %s.", typed.MaxLength) + lengthHint
		}
		return "I can't read that length." + lengthHint
	})
}

// ParseMoment is [typed.ParseMoment] with its errors worded as refusals.
func ParseMoment(text string, now time.Time, zone *time.Location) (typed.Moment, error) {
	moment, err := typed.ParseMoment(text, now, zone)
	return moment, refusal(err, momentRefusal)
}

func momentRefusal(e *typed.Error) string {
	switch e.Why {
	case typed.NoZone:
		return "I don't know which time zone that is in. Add one, such as `zone:Berlin`, or ask a manager to set the server's with `/house zone`."
	case typed.Unreadable:
		return "I can't read that time." + momentHint
	case typed.NoHour:
		return "That names a day, but no time of day." + momentHint
	default:
		return "That time " + e.Error() + "." + momentHint
	}
}

// ZoneOption defines an option named zone, for [ParseZone].
func ZoneOption(description string, required bool) bot.Option {
	return bot.Option{Name: "zone", Description: description, Required: required, Max: 100, Suggest: suggestZones}
}

func suggestZones(_ context.Context, _ *bot.Request, text string) (choices []bot.Choice) {
	for _, zone := range typed.ZonesLike(text) {
		choices = append(choices, bot.Choice{Name: ZoneName(zone), Value: zone})
	}
	return choices
}

// ZoneName shows a zone's name without underscores. It reads back the same.
func ZoneName(name string) string { return strings.ReplaceAll(name, "_", " ") }

// ParseZone is [typed.ParseZone] with its errors worded as refusals.
func ParseZone(text string) (*time.Location, error) {
	zone, err := typed.ParseZone(text)
	return zone, refusal(err, func(*typed.Error) string {
		return "I don't know that time zone. Type a large city that keeps the same time, such as `Berlin` or `New York`, or an offset from `UTC-12` to `UTC+14`."
	})
}
