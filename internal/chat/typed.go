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
)

// ParseAmount is [typed.ParseAmount] with its errors worded as refusals.
func ParseAmount(text string) (typed.Amount, error) {
	amount, err := typed.ParseAmount(text)
	if misread, ok := errors.AsType[*typed.Error](err); ok {
		return amount, bot.Refuse(amountRefusal(misread))
	}
	return amount, err
}

func amountRefusal(e *typed.Error) string {
	switch e.Why {
	case typed.Ambiguous:
		return either(e.Readings)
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
	misread, ok := errors.AsType[*typed.Error](err)
	switch {
	case !ok:
		return length, err
	case misread.Why == typed.Ambiguous:
		return 0, bot.Refuse(either(misread.Readings))
	case misread.Why == typed.OutOfRange:
		return 0, bot.Refuse(fmt.Sprintf("A length runs from 1 minute up to %s.", typed.MaxLength) + lengthHint)
	}
	return 0, bot.Refuse("I can't read that length." + lengthHint)
}

func either(readings []string) string {
	return fmt.Sprintf("That could mean `%s` or `%s`. Type the one you mean.", readings[0], readings[1])
}

const momentHint = " Type a time such as `20:00`, `Fri 8pm`, `tomorrow 19:30`, `8 Jan 20:00` or `in 2 hours`."

// ParseMoment is [typed.ParseMoment] with its errors worded as refusals.
func ParseMoment(text string, now time.Time, zone *time.Location) (typed.Moment, error) {
	moment, err := typed.ParseMoment(text, now, zone)
	misread, ok := errors.AsType[*typed.Error](err)
	switch {
	case !ok:
		return moment, err
	case misread.Why == typed.Ambiguous:
		return moment, bot.Refuse(either(misread.Readings))
	case misread.Why == typed.NoZone:
		return moment, bot.Refuse("I don't know which time zone that is in. Add one, such as `zone:Berlin`, or ask a manager to set the server's with `/house zone`.")
	case misread.Why == typed.Unreadable:
		return moment, bot.Refuse("I can't read that time." + momentHint)
	case misread.Why == typed.NoHour:
		return moment, bot.Refuse("That names a day, but no time of day." + momentHint)
	}
	return moment, bot.Refuse("That time " + misread.Error() + "." + momentHint)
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
	misread, ok := errors.AsType[*typed.Error](err)
	switch {
	case !ok:
		return zone, err
	case misread.Why == typed.Ambiguous:
		return nil, bot.Refuse(either(misread.Readings))
	}
	return nil, bot.Refuse("I don't know that time zone. Type a large city that keeps the same time, such as `Berlin` or `New York`, or an offset from `UTC-12` to `UTC+14`.")
}
