package discord

import (
	"context"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// The ways in which an application is installed.
const (
	serverInstall = 0
	userInstall   = 1
)

// invitePermissions let the bot post and edit through a channel or thread,
// picture and all, once a token has expired. Replies need none.
const invitePermissions = pictureRights | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads

// What to do about an application that is set up for another way of running.
const (
	leftoverEndpointAdvice = "the application has an Interactions Endpoint URL, so Discord sends the gateway nothing: " +
		"empty it under General Information in the developer portal, or set INTERACTIONS_ADDR and DISCORD_PUBLIC_KEY to serve it"
	missingEndpointAdvice = "the application has no Interactions Endpoint URL, so Discord posts nothing: with the bot running, " +
		"enter its public https address, ending in /interactions, under General Information in the developer portal"
	noBotAdvice = "the Add App button installs the commands without the bot, which can then post no recap or reminder: " +
		"add the bot scope to Guild Install, under Installation in the developer portal"
	wrongKeyAdvice = "DISCORD_PUBLIC_KEY is not this application's, so every interaction is refused: " +
		"copy Public Key from General Information in the developer portal"
)

// An application is the answer to GET /applications/@me.
type application struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	PublicKey string `json:"verify_key"`
	Endpoint  string `json:"interactions_endpoint_url"`
	// CustomLink, if set, takes the place of the link that Installs describe.
	CustomLink string `json:"custom_install_url"`
	Installs   map[int]struct {
		Link *struct {
			Scopes []string `json:"scopes"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

func (a *application) allows(install int) bool {
	_, allowed := a.Installs[install]
	return allowed || len(a.Installs) == 0 && install == serverInstall
}

// installsNoBot reports whether Discord's own link for servers lacks the bot scope.
func (a *application) installsNoBot() bool {
	link := a.Installs[serverInstall].Link
	return a.CustomLink == "" && link != nil && !slices.Contains(link.Scopes, "bot")
}

func (a *application) installs() []int {
	var allowed []int
	for _, install := range []int{serverInstall, userInstall} {
		if a.allows(install) {
			allowed = append(allowed, install)
		}
	}
	return allowed
}

func (a *application) serverLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d&integration_type=0",
		a.ID, int64(invitePermissions))
}

func (a *application) userLink() string {
	return "https://discord.com/oauth2/authorize?client_id=" + a.ID + "&integration_type=1&scope=applications.commands"
}

// deliveryFault says why no interaction can reach a bot that runs this way, if that is so.
func (a *application) deliveryFault(overHTTP bool, key []byte) string {
	switch {
	case !overHTTP && a.Endpoint != "":
		return leftoverEndpointAdvice
	case overHTTP && a.PublicKey != "" && !strings.EqualFold(a.PublicKey, hex.EncodeToString(key)):
		return wrongKeyAdvice
	case overHTTP && a.Endpoint == "":
		return missingEndpointAdvice
	}
	return ""
}

// introduce reads the application's settings, and logs its install links and any fault in them.
func (c *Client) introduce(ctx context.Context) (*application, error) {
	app, err := get[application](ctx, c, "/applications/@me")
	if unrouted(err) && c.config.Endpoint == nil {
		app, err = application{ID: c.app}, nil
	}
	if err != nil {
		return nil, err
	}
	c.learnApp(app.ID)
	if fault := app.deliveryFault(c.config.Endpoint != nil, c.config.PublicKey); fault != "" {
		c.log.Warn(fault)
	}
	if app.installsNoBot() {
		c.log.Warn(noBotAdvice)
	}
	if app.allows(serverInstall) {
		c.log.Info("add the bot to a server with this link", "invite", app.serverLink())
	}
	if app.allows(userInstall) && c.config.Guild == "" {
		c.log.Info("add it to your account, to play in any server or group chat, with this link", "install", app.userLink())
	}
	return &app, nil
}
