// Echo is the baseline of the load benchmark: a bare discordgo bot that answers
// /echo with its text. It connects only to DISCORD_API_URL, which must be set.
package main

import (
	"log"
	"os"

	"github.com/bwmarrin/discordgo"
)

func main() {
	api := os.Getenv("DISCORD_API_URL")
	if api == "" {
		log.Fatal("set DISCORD_API_URL to the stand-in's address")
	}
	discordgo.EndpointAPI = api + "/"
	discordgo.EndpointGateway = api + "/gateway"
	discordgo.EndpointApplications = api + "/applications"

	s, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		log.Fatal(err)
	}
	s.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		err := s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource,
			Data: &discordgo.InteractionResponseData{Content: i.ApplicationCommandData().Options[0].StringValue()},
		})
		if err != nil {
			log.Print(err)
		}
	})
	if err := s.Open(); err != nil {
		log.Fatal(err)
	}
	_, err = s.ApplicationCommandBulkOverwrite(s.State.User.ID, "", []*discordgo.ApplicationCommand{{
		Name: "echo", Description: "Say it back",
		Options: []*discordgo.ApplicationCommandOption{{Type: discordgo.ApplicationCommandOptionString, Name: "text", Description: "What to say", Required: true}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	log.Print("commands registered")
	select {}
}
