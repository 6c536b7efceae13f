package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.ChangeRule;
import dev.counterfoil.ledger.rules.EarlierRequest;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.FileName;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The templates that a book keeps for its counters' documents. A template lies in its counter's history, so that backups,
 * copies and moves have it. Each entry holds as much of it as fits a spreadsheet's cell, for the export's sake.
 */
public record Templates(BookAccess access, Committer committer, Caller caller) {
    /** The size of the largest template. */
    public static final int MOST_BYTES = 1_000_000;

    private static final int PART = 24_000;

    /** Keeps a file as a counter's template, in place of any that it had. */
    public Entry keep(String counter, String name, byte[] content) {
        if (content.length > MOST_BYTES) {
            throw InvalidInputException.because(
                    "document.template-too-large", name, content.length / 1_000, MOST_BYTES / 1_000);
        }
        return committer.write(counter, new Keep(name, content), caller);
    }

    /** Changes how a counter's files are named. */
    public Entry name(String counter, FileName names) {
        return committer.write(
                counter,
                new ChangeRule(settings -> settings.set(Setting.FILE_NAME, names), Message.of("document.reason")),
                caller);
    }

    public Entry remove(String counter) {
        return committer.write(
                counter,
                new ChangeRule(
                        settings -> settings.set(Setting.TEMPLATE, null).set(Setting.TEMPLATE_ENTRY, null),
                        Message.of("document.reason")),
                caller);
    }

    /** Returns the file that a counter's settings name. */
    public byte[] read(Settings counter) {
        return access.inspect(counter.name(), draft -> find(draft, counter))
                .orElseThrow(() -> InvalidInputException.because("document.none-kept", counter.name()));
    }

    private static Optional<byte[]> find(Draft draft, Settings counter) {
        return Optional.ofNullable(counter.find(Setting.TEMPLATE_ENTRY))
                .flatMap(new EntryLookup(draft)::findEntry)
                .filter(first -> first.kind() == EntryKind.TEMPLATE)
                .map(first -> draft
                        .store
                        .entries(draft.state.id, first.position(), first.position() + Detail.COUNT.number(first) - 1)
                        .stream()
                        .map(part -> Objects.toString(Detail.CONTENT.text(part.entry()), ""))
                        .collect(Collectors.joining()))
                .map(Base64.getDecoder()::decode);
    }

    private static final class Keep implements Rule<Entry> {
        private final String name;
        private final byte[] content;

        Keep(String name, byte[] content) {
            // A long name loses its beginning, since its end tells the kind.
            this.name = name.replaceFirst("(?s).+(.{64})$", "$1");
            this.content = content;
        }

        @Override
        public Entry decide(Draft draft) {

            long firstPart = draft.state.head + 2;
            Entry change = new ChangeRule(
                            settings -> settings.setText(Setting.TEMPLATE, name).set(Setting.TEMPLATE_ENTRY, firstPart),
                            Message.of("document.reason"))
                    .decide(draft);
            for (int from = 0; from < content.length; from += PART) {
                draft.append(new NewEntry(EntryKind.TEMPLATE)
                        .count(Detail.COUNT, from == 0 ? (content.length + PART - 1) / PART : 0)
                        .with(
                                Detail.CONTENT,
                                Base64.getEncoder()
                                        .encodeToString(Arrays.copyOfRange(
                                                content, from, Math.min(content.length, from + PART)))));
            }
            return change;
        }

        @Override
        public Stream<?> content(Draft draft, @Nullable Entry first) {
            return Stream.of(name, Base64.getEncoder().encodeToString(content));
        }

        @Override
        public Entry answerAgain(Draft draft, Entry first) {
            return EarlierRequest.require(first, EntryKind.CHANGE, first.reason(), true);
        }
    }
}
