package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Language;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTextsTest {
    @Test
    void everyCommandAndOptionHasItsHelpAndNoTextIsLeftOver() {
        Map<String, String> shown = new TreeMap<>();
        collect(Commands.all(), shown);
        ResourceBundle catalogue = Language.NEUTRAL.catalogue();

        assertThat(shown)
                .hasSizeGreaterThan(500)
                .allSatisfy((name, text) -> assertThat(text).as(name).isNotBlank());
        assertThat(catalogue.keySet())
                .filteredOn(key -> key.startsWith("help.") && !key.matches(".*(Heading|\\.\\d)"))
                .allSatisfy(key -> assertThat(shown)
                        .as(key)
                        .containsValue(catalogue.getString(key).replace("%%", "%")));
    }

    private static void collect(CommandLine command, Map<String, String> shown) {
        assertThat(Commands.help(command)).startsWith("Usage:");
        String name = command.getCommandSpec().qualifiedName();
        shown.put(
                name, String.join("%n", command.getCommandSpec().usageMessage().description()));
        command.getCommandSpec()
                .args()
                .forEach(argument -> shown.put(name + " " + argument, String.join("%n", argument.description())));
        command.getSubcommands().values().forEach(each -> collect(each, shown));
    }
}
