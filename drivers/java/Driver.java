package judge.driver;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The Java side of the protocol in ../README.md. Arguments: the class, the method, and its parameter types.
 *
 * <p>It has no lambdas, since the first one costs the JVM more time than most cases take.
 */
final class Driver extends Thread {
    private static final int ANSWERS = 3;
    private static final int REQUESTS = 4;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final long STACK_BYTES = 16 << 20;
    private static final int MOST_FRAMES = 200;

    private final String[] arguments;
    private final Writer answers;
    private final BufferedReader requests;
    private final PrintStream printing =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES));
    private byte[] reserve = new byte[1 << 18]; // Freed to make room for reporting an OutOfMemoryError.

    private Driver(String[] arguments) throws ReflectiveOperationException {
        super(null, null, "main", STACK_BYTES);
        this.arguments = arguments;
        answers = new OutputStreamWriter(new FileOutputStream(descriptor(ANSWERS)), StandardCharsets.UTF_8);
        requests = new BufferedReader(
                new InputStreamReader(new FileInputStream(descriptor(REQUESTS)), StandardCharsets.UTF_8));
        System.setOut(printing);
        System.setErr(printing);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                printing.flush();
            }
        });
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        new Driver(arguments).start();
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }

    @Override
    public void run() {
        try {
            try {
                serve();
            } catch (Throwable error) {
                reserve = null;
                send(explain(error));
            }
        } catch (IOException error) {
            error.printStackTrace();
        } finally {
            printing.flush();
            Runtime.getRuntime().halt(1);
        }
    }

    private void serve() throws IOException, ReflectiveOperationException {
        Entry entry = Entry.find(arguments[0], arguments[1], Arrays.copyOfRange(arguments, 2, arguments.length));
        if (entry == null) {
            send("refused no_entry 0 \"\"");
            return;
        }
        // The driver's own classes load now, and not on the first case's time.
        Values.write(Values.parse("[[1],[\"\"]]"), new StringBuilder(), 0);
        while (true) {
            send("ready");
            String request = requests.readLine();
            if (request == null) {
                return;
            }
            Object answer = entry.call((List<?>) Values.parse(request));
            send(Values.write(answer, new StringBuilder("answer "), 0));
            requests.readLine();
        }
    }

    private void send(CharSequence line) throws IOException {
        System.out.flush();
        printing.flush();
        for (int start = 0; start < line.length(); start += BUFFER_BYTES) {
            answers.append(line, start, Math.min(line.length(), start + BUFFER_BYTES));
        }
        answers.append('\n').flush();
    }

    private static String explain(Throwable thrown) {
        Throwable error = thrown;
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        String message = error.getMessage() == null ? "" : ": " + error.getMessage().split("\n", 2)[0];
        StringBuilder text = new StringBuilder(error.getClass().getSimpleName());
        text.append(message, 0, Math.min(message.length(), 300));
        Map<Integer, Integer> visits = new HashMap<>();
        int line = 0;
        int frames = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!"Submission.java".equals(frame.getFileName()) || ++frames > MOST_FRAMES) {
                continue;
            }
            int number = frame.getLineNumber();
            text.append('\n').append(number).append(' ').append(frame.getMethodName());
            visits.put(number, visits.getOrDefault(number, 0) + 1);
            if (line == 0 || (error instanceof StackOverflowError && visits.get(number) > visits.get(line))) {
                line = number;
            }
        }
        return Values.write(text.toString(), new StringBuilder("failed " + codeOf(error) + " " + line + " "), 0)
                .toString();
    }

    private static String codeOf(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        if (error instanceof StackOverflowError) {
            return "stack_overflow";
        }
        return error instanceof IndexOutOfBoundsException ? "out_of_bounds" : "-";
    }
}
