package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxClockError is well above the second to which a Date header is rounded.
const maxClockError = 5 * time.Second

// A Finding is the result of one check of [Client.Examine].
type Finding struct {
	Name string `json:"check"`
	OK   bool   `json:"ok"`
	// Advice says what was found and, for a failure, what to do. It holds no secret.
	Advice string `json:"advice"`
}

// Examine asks Discord whether this bot could be heard: its token, where
// interactions go, the kinds of install, the registered commands, the
// identify budget and the clock. It changes nothing, and needs no [Client.Listen].
// It takes a Config with a PublicKey to be meant for an Endpoint.
func (c *Client) Examine(ctx context.Context) []Finding {
	app, err := get[application](ctx, c, "/applications/@me")
	switch {
	case errors.Is(err, ErrCutOff):
		return []Finding{{"token", false, err.Error()}}
	case err != nil:
		return []Finding{unanswered("token", err)}
	}
	c.learnApp(app.ID)
	overHTTP := len(c.config.PublicKey) > 0
	checks := []Finding{
		{"token", true, "it is that of the application " + strconv.Quote(app.Name)},
		c.checkEndpoint(&app, overHTTP),
		c.checkInstalls(&app),
		c.checkCommands(ctx, &app),
	}
	if !overHTTP {
		checks = append(checks, c.checkBudget(ctx))
	}
	return append(checks, c.checkClock())
}

func unanswered(name string, err error) Finding {
	return Finding{name, false, fmt.Sprintf("Discord could not be asked (%v): check the network, DISCORD_API_URL and any HTTPS_PROXY, and try again", err)}
}

func (c *Client) checkEndpoint(app *application, overHTTP bool) Finding {
	if fault := app.deliveryFault(overHTTP, c.config.PublicKey); fault != "" {
		return Finding{"endpoint", false, fault}
	}
	if overHTTP {
		return Finding{"endpoint", true, "an Interactions Endpoint URL is set, and DISCORD_PUBLIC_KEY matches"}
	}
	return Finding{"endpoint", true, "none is set, so interactions come by the gateway"}
}

func (c *Client) checkInstalls(app *application) Finding {
	const where = " under Installation in the developer portal"
	switch {
	case !app.allows(serverInstall) && c.config.Guild != "":
		return Finding{"installs", false, "DISCORD_GUILD_ID needs the bot in that server: turn on Guild Install" + where}
	case !app.allows(serverInstall):
		return Finding{"installs", true, "accounts only, by " + app.userLink() + " (for servers, turn on Guild Install" + where + ")"}
	case app.installsNoBot():
		return Finding{"installs", false, noBotAdvice + ". Where it was added that way, add the bot with " + app.serverLink()}
	case c.config.Guild != "":
		return Finding{"installs", true, "one server, by " + app.serverLink()}
	case !app.allows(userInstall):
		return Finding{"installs", true, "servers only, by " + app.serverLink() + " (for group chats, turn on User Install" + where + ")"}
	}
	return Finding{"installs", true, "servers, by " + app.serverLink() + " and accounts, by " + app.userLink()}
}

func (c *Client) checkCommands(ctx context.Context, app *application) Finding {
	listed, err := get[[]Command](ctx, c, c.commandsPath(c.config.Guild))
	switch {
	case c.config.Guild != "" && (HasStatus(err, http.StatusForbidden, http.StatusNotFound) || err == nil && c.outsideGuild(ctx)):
		return Finding{"commands", false, "the bot is not in the server named by DISCORD_GUILD_ID: mend the id, or invite it with " + app.serverLink()}
	case err != nil:
		return unanswered("commands", err)
	}
	listed = slices.DeleteFunc(listed, func(command Command) bool { return command.Type == entryPointCommand })
	if len(listed) == 0 {
		return Finding{"commands", false, "none is registered: run `saloon serve`, which registers them"}
	}
	if wrong := differing(c.definitions(app), listed); len(wrong) > 0 {
		return Finding{"commands", false, "missing, left over or out of date: " + strings.Join(wrong, ", ") +
			". Stop any other program that uses this token, and restart `saloon serve`, which registers them"}
	}
	return Finding{"commands", true, fmt.Sprintf("all %d are registered", len(listed))}
}

// outsideGuild reports whether the bot is known to be no member of its one
// server. Commands can be registered there all the same, after an install with no bot.
func (c *Client) outsideGuild(ctx context.Context) bool {
	id, _ := strconv.ParseUint(string(c.config.Guild), 10, 64) // Discord has just accepted it
	next, err := get[[]wireGuild](ctx, c, fmt.Sprintf("/users/@me/guilds?limit=1&after=%d", id-1))
	return err == nil && !slices.Contains(next, wireGuild{c.config.Guild})
}

// differing names the commands that are in only one list, or unlike in the two.
func differing(ours, listed []Command) (names []string) {
	for _, want := range ours {
		i := slices.IndexFunc(listed, func(c Command) bool { return c.Name == want.Name })
		if i < 0 || !want.matches(listed[i]) {
			names = append(names, "/"+want.Name)
		}
	}
	for _, c := range listed {
		if !slices.ContainsFunc(ours, func(want Command) bool { return c.Name == want.Name }) {
			names = append(names, "/"+c.Name)
		}
	}
	return names
}

func (c Command) matches(listed Command) bool {
	if c.IntegrationTypes == nil { // Discord fills these in for a server's command
		listed.Contexts, listed.IntegrationTypes = nil, nil
	}
	return reflect.DeepEqual(c, listed)
}

func (c *Client) checkBudget(ctx context.Context) Finding {
	info, err := get[gatewayInfo](ctx, c, "/gateway/bot")
	if err != nil {
		return unanswered("identify", err)
	}
	left := fmt.Sprintf("%d of today's %d gateway sessions are left", info.Limit.Remaining, info.Limit.Total)
	if info.Limit.Remaining < info.Limit.Total/10 {
		renewal := (time.Duration(info.Limit.ResetAfter) * time.Millisecond).Round(time.Minute)
		return Finding{"identify", false, fmt.Sprintf("only %s, so the bot waits before it connects: stop whatever keeps restarting it. They are renewed in %v", left, renewal)}
	}
	return Finding{"identify", true, left}
}

func (c *Client) checkClock() Finding {
	offset, way := c.clock.offset(), "behind"
	if offset < 0 {
		way = "ahead of"
	}
	if offset.Abs() > maxClockError {
		return Finding{"clock", false, fmt.Sprintf("it is %v %s Discord's, so countdowns will be wrong: turn on network time (NTP) on this machine", offset.Abs().Round(time.Second), way)}
	}
	return Finding{"clock", true, fmt.Sprintf("it is within %v of Discord's", maxClockError)}
}
