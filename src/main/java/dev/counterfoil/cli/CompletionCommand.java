package dev.counterfoil.cli;

import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = {"Print the completion script for bash and zsh.", "Use it with: source <(counterfoil completion)"
        })
final class CompletionCommand {}
