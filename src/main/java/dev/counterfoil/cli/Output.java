package dev.counterfoil.cli;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.workstation.Urls;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;

/** Answers go to standard output, as text or JSON; all else goes to standard error. No stored text can steer the terminal. */
public final class Output {
    private static final long REDRAW_NANOS = 250_000_000L;

    /** Standard output is closed or its disk is full. */
    public static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failed(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private final Writer out;
    private final PrintWriter err;
    private final boolean json;
    private final boolean interactive;
    private int progressWidth;
    private long progressAt = System.nanoTime();

    public Output(Terminal terminal, boolean json) {
        this.out = new BufferedWriter(new OutputStreamWriter(terminal.out(), terminal.charset()), 1 << 16);
        this.err = new PrintWriter(new OutputStreamWriter(terminal.err(), terminal.charset()));
        this.json = json;
        this.interactive = terminal.isInteractive();
    }

    public boolean isJson() {
        return json;
    }

    /** Prints one answer: its fields with {@code --json}, and otherwise its text. */
    public void result(JsonLine fields, String text) {
        line(json ? fields.toJson() : text);
    }

    public void result(JsonLine fields, Message text) {
        line(json ? fields.toJson() : say(text));
    }

    /** Prints an answer whose text has several lines. */
    public void script(JsonLine fields, String text) {
        if (json) {
            line(fields.toJson());
        } else {
            text.lines().forEach(this::line);
        }
    }

    /** Returns a message in the language of the command line. */
    public String say(Message message) {
        return message.text();
    }

    public void text(Message text) {
        text(say(text));
    }

    /** Prints a line that is left out with {@code --json}. */
    public void text(String text) {
        if (!json) {
            line(text);
        }
    }

    /** Begins a table, whose headings stand in one text with {@code |} between them. */
    public TextTable table(Message headings) {
        return table(say(headings).split("\\|", -1));
    }

    public TextTable table(String... headings) {
        return new TextTable(this, List.of(headings));
    }

    public void note(Message message) {
        note(say(message));
    }

    private void note(String message) {
        clearProgress();
        try {
            // Keeps the two streams in order on a screen.
            out.flush();
        } catch (IOException e) {
            // The final flush meets the same failure and reports it; this message must still get through.
        }
        err.println(safe(message));
        err.flush();
    }

    public void warn(Message message) {
        note(Message.of("cli.warning", message));
    }

    /** An error can quote an argument, and so a URL with a password. */
    public void error(Message message) {
        note(Urls.mask(say(Message.of("cli.error", message))));
    }

    /** Shows how far a long call has come, at a terminal, and only there, since cron mails whatever is printed. */
    public Progress progress(Message label) {
        return (done, total) -> {
            long now = System.nanoTime();
            if (interactive && now - progressAt >= REDRAW_NANOS) {
                progressAt = now;
                String text =
                        safe(say(label)) + (total > 0 ? " " + Math.min(100, done * 100 / total) + "%" : " " + done);
                clearProgress();
                err.print(text);
                err.flush();
                progressWidth = text.length();
            }
        };
    }

    public void flush() {
        clearProgress();
        try {
            out.flush();
        } catch (IOException e) {
            throw new Failed(e);
        }
    }

    /** Spells out control characters, and those that turn the rest of a line around, in a form that JSON reads too. */
    public static String safe(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c == 0x202D || c == 0x202E) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    private void line(String text) {
        clearProgress();
        try {
            out.write(safe(text));
            out.write(System.lineSeparator());
        } catch (IOException e) {
            throw new Failed(e);
        }
    }

    private void clearProgress() {
        if (progressWidth > 0) {
            err.print("\r" + " ".repeat(progressWidth) + "\r");
            err.flush();
            progressWidth = 0;
        }
    }
}
