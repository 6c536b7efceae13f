package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.View;
import dev.counterfoil.values.FilterWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "view",
        subcommands = {ViewCommand.Save.class, ViewCommand.Show.class, ViewCommand.Remove.class})
public final class ViewCommand {
    @Command(name = "save")
    static final class Save extends CounterWrite {
        @Parameters(index = "1", paramLabel = "VIEW")
        String name;

        @Mixin
        FilterOptions filter;

        @Override
        public Exit run(Invocation invocation) {
            Entry entry = invocation
                    .book()
                    .changeViews(counter, settings -> settings.view(View.of(name, filter.read(settings.build()))));
            return invocation.answer(entry, Message.of("view.saved", name));
        }
    }

    @Command(name = "list")
    static final class Show extends CounterCommand {
        @Override
        public Exit run(Invocation invocation) {
            Counter found = Counters.named(invocation.book(), counter);
            TextTable table = invocation.out().table(Message.of("cli.view.headings"));
            for (View view : found.settings().views()) {
                Message shows = FilterWords.of(view.filter(found.settings()), found.today());
                table.add(new JsonLine().put("view", view.name()).put("shows", shows.text()), view.name(), shows);
            }
            table.finish(Message.of("view.none", counter));
            return Exit.DONE;
        }
    }

    @Command(name = "remove")
    static final class Remove extends CounterWrite {
        @Parameters(index = "1", paramLabel = "VIEW")
        String name;

        @Override
        public Exit run(Invocation invocation) {
            return invocation.answer(
                    invocation.book().changeViews(counter, settings -> settings.removeView(name)),
                    Message.of("view.removed", name));
        }
    }
}
