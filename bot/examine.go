package bot

import (
	"context"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"
)

// maxClockError is well above the second to which a Date header is rounded.
const maxClockError = 5 * time.Second

// A Check is one finding of [Bot.Examine].
type Check struct {
	Name string
	OK   bool
	// Advice says what was found and, for a failure, what to do. It holds no secret.
	Advice string
}

// Examine asks Discord whether this bot could be heard: its token, where
// interactions go, the kinds of install, the registered commands, the
// identify budget and the clock. It changes nothing, and needs no [Bot.Run].
// It takes a Config with a PublicKey to be meant for an Endpoint.
func (b *Bot) Examine(ctx context.Context) []Check {
	app, err := get[application](ctx, b.rest, "/applications/@me")
	switch {
	case hasStatus(err, http.StatusUnauthorized):
		return []Check{{"token", false, errBadToken().Error()}}
	case err != nil:
		return []Check{unanswered("token", err)}
	}
	b.learnApp(app.ID)
	overHTTP := len(b.config.PublicKey) > 0
	checks := []Check{
		{"token", true, "it is that of the application " + Clean(app.Name)},
		b.checkEndpoint(&app, overHTTP),
		b.checkInstalls(&app),
		b.checkCommands(ctx, &app),
	}
	if !overHTTP {
		checks = append(checks, b.checkBudget(ctx))
	}
	return append(checks, b.checkClock())
}

func unanswered(name string, err error) Check {
	return Check{name, false, fmt.Sprintf("Discord could not be asked (%v): check the network, DISCORD_API_URL and any HTTPS_PROXY, and try again", err)}
}

func (b *Bot) checkEndpoint(app *application, overHTTP bool) Check {
	if fault := app.deliveryFault(overHTTP, b.config.PublicKey); fault != "" {
		return Check{"endpoint", false, fault}
	}
	if overHTTP {
		return Check{"endpoint", true, "an Interactions Endpoint URL is set, and DISCORD_PUBLIC_KEY matches"}
	}
	return Check{"endpoint", true, "none is set, so interactions come by the gateway"}
}

func (b *Bot) checkInstalls(app *application) Check {
	const where = " under Installation in the developer portal"
	switch {
	case !app.allows(serverInstall) && b.config.Guild != "":
		return Check{"installs", false, "DISCORD_GUILD_ID needs the bot in that server: turn on Guild Install" + where}
	case !app.allows(serverInstall):
		return Check{"installs", true, "accounts only, by " + app.userLink() + " (for servers, turn on Guild Install" + where + ")"}
	case b.config.Guild != "":
		return Check{"installs", true, "one server, by " + app.serverLink()}
	case !app.allows(userInstall):
		return Check{"installs", true, "servers only, by " + app.serverLink() + " (for group chats, turn on User Install" + where + ")"}
	}
	return Check{"installs", true, "servers, by " + app.serverLink() + " and accounts, by " + app.userLink()}
}

func (b *Bot) checkCommands(ctx context.Context, app *application) Check {
	listed, err := get[[]wireCommand](ctx, b.rest, b.commandsPath(b.config.Guild))
	switch {
	case b.config.Guild != "" && (hasStatus(err, http.StatusForbidden) || hasStatus(err, http.StatusNotFound)):
		return Check{"commands", false, "the bot is not in the server named by DISCORD_GUILD_ID: mend the id, or invite it with " + app.serverLink()}
	case err != nil:
		return unanswered("commands", err)
	}
	listed = slices.DeleteFunc(listed, func(c wireCommand) bool { return c.Type == entryPointCommand })
	if len(listed) == 0 {
		return Check{"commands", false, "none is registered: run `saloon serve`, which registers them"}
	}
	if wrong := differing(b.definitions(app), listed); len(wrong) > 0 {
		return Check{"commands", false, "missing, left over or out of date: " + strings.Join(wrong, ", ") +
			". Stop any other program that uses this token, and restart `saloon serve`, which registers them"}
	}
	return Check{"commands", true, fmt.Sprintf("all %d are registered", len(listed))}
}

// differing names the commands that are in only one list, or unlike in the two.
func differing(ours, listed []wireCommand) (names []string) {
	for _, want := range ours {
		i := slices.IndexFunc(listed, func(c wireCommand) bool { return c.Name == want.Name })
		if i < 0 || !want.matches(listed[i]) {
			names = append(names, "/"+want.Name)
		}
	}
	for _, c := range listed {
		if !slices.ContainsFunc(ours, func(want wireCommand) bool { return c.Name == want.Name }) {
			names = append(names, "/"+Clean(c.Name))
		}
	}
	return names
}

func (c wireCommand) matches(listed wireCommand) bool {
	if c.IntegrationTypes == nil { // Discord fills these in for a server's command
		listed.Contexts, listed.IntegrationTypes = nil, nil
	}
	return reflect.DeepEqual(c, listed)
}

func (b *Bot) checkBudget(ctx context.Context) Check {
	info, err := get[gatewayInfo](ctx, b.rest, "/gateway/bot")
	if err != nil {
		return unanswered("identify", err)
	}
	left := fmt.Sprintf("%d of today's %d gateway sessions are left", info.Limit.Remaining, info.Limit.Total)
	if info.Limit.Remaining < info.Limit.Total/10 {
		renewal := (time.Duration(info.Limit.ResetAfter) * time.Millisecond).Round(time.Minute)
		return Check{"identify", false, fmt.Sprintf("only %s, so the bot waits before it connects: stop whatever keeps restarting it. They are renewed in %v", left, renewal)}
	}
	return Check{"identify", true, left}
}

func (b *Bot) checkClock() Check {
	offset, way := b.rest.clock.offset(), "behind"
	if offset < 0 {
		way = "ahead of"
	}
	if offset.Abs() > maxClockError {
		return Check{"clock", false, fmt.Sprintf("it is %v %s Discord's, so countdowns will be wrong: turn on network time (NTP) on this machine", offset.Abs().Round(time.Second), way)}
	}
	return Check{"clock", true, fmt.Sprintf("it is within %v of Discord's", maxClockError)}
}
