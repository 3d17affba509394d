// How Claude Code, Codex and Gemini CLI differ. All three run a command at each event, with JSON on
// its standard input.

/**
 * - "prompt", "before" and "after": a turn or a tool call starts, or a call has ended.
 * - "stop": the turn of the agent or of one subagent is over.
 * - "exit": the conversation is.
 */
export type Moment = "prompt" | "before" | "after" | "stop" | "exit";

export interface OtherAgent {
  name: string;
  title: string;
  /** The settings file is `file` below that variable's folder, or below `folder` in the home folder. */
  settings: { variable: string; folder: string; file: string };
  /** A setting that turns every hook off, and the value that does so. */
  offSwitch?: [path: string[], value: boolean];
  /** What the user has to do after setup. */
  nextSteps: string;
  events: Record<string, Moment>;
  /** How many of its units of a hook's timeout make a second. */
  timeoutUnits: number;
  /** The events at which it waits very briefly, with the most seconds that it allows. */
  shortTimeouts?: Record<string, number>;
  /** Holds the folder in which the conversation began. A payload's `cwd` follows each `cd`. */
  rootVariable?: string;
  shellTool: string;
  /** The tools that change only the files which their input names. */
  fileTools: string[];
  /** The tools that change no file, or do so only through calls that are reported themselves. */
  passedOver: string[];
  /** Whether a matcher can leave those out, so that no process is started for them. */
  matchesLookahead: boolean;
  /** A command that outlasts its call gets no "after", and so has run until the turn's end. */
  leavesCommandsOpen?: true;
  /** Only the transcript tells that a call was refused, or for Claude Code, interrupted. */
  endsInTranscript?: true;
  /** A subagent's events name the conversation's transcript, and its own lies in a folder beside that. */
  nestsTranscripts?: true;
}

export const AGENTS: readonly OtherAgent[] = [
  {
    name: "claude",
    title: "Claude Code",
    settings: { variable: "CLAUDE_CONFIG_DIR", folder: ".claude", file: "settings.json" },
    offSwitch: [["disableAllHooks"], true],
    nextSteps: "Start Claude Code anew.",
    events: {
      UserPromptSubmit: "prompt",
      PreToolUse: "before",
      PostToolUse: "after",
      PostToolUseFailure: "after",
      Stop: "stop",
      SubagentStop: "stop",
      SessionEnd: "exit",
    },
    timeoutUnits: 1,
    rootVariable: "CLAUDE_PROJECT_DIR",
    shellTool: "Bash",
    fileTools: ["Write", "Edit", "MultiEdit", "NotebookEdit"],
    passedOver: words(`Read Glob Grep LSP WebFetch WebSearch ToolSearch Skill Agent Task Workflow
      AskUserQuestion EnterPlanMode ExitPlanMode TodoWrite TaskCreate TaskGet TaskList TaskUpdate
      TaskOutput TaskStop SendMessage ListMcpResourcesTool ReadMcpResourceTool`),
    matchesLookahead: true,
    endsInTranscript: true,
    nestsTranscripts: true,
  },
  {
    name: "codex",
    title: "Codex",
    settings: { variable: "CODEX_HOME", folder: ".codex", file: "hooks.json" },
    nextSteps: "Start Codex anew, and trust the hooks with /hooks. Until you do, it runs none.",
    events: {
      UserPromptSubmit: "prompt",
      PreToolUse: "before",
      PostToolUse: "after",
      Stop: "stop",
      Interrupt: "stop",
      SubagentStop: "stop",
      SessionEnd: "exit",
    },
    timeoutUnits: 1,
    shortTimeouts: { Interrupt: 3, SessionEnd: 3 },
    shellTool: "Bash",
    fileTools: ["apply_patch"],
    passedOver: words(`view_image update_plan web_search tool_search request_user_input spawn_agent
      send_input wait_agent resume_agent close_agent list_mcp_resources read_mcp_resource`),
    matchesLookahead: false,
    leavesCommandsOpen: true,
    endsInTranscript: true,
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    settings: { variable: "GEMINI_CLI_HOME", folder: "", file: ".gemini/settings.json" },
    offSwitch: [["hooksConfig", "enabled"], false],
    nextSteps: "Start Gemini CLI anew. It runs hooks only in folders that you have trusted.",
    events: {
      BeforeAgent: "prompt",
      BeforeTool: "before",
      AfterTool: "after",
      AfterAgent: "stop",
      SessionEnd: "exit",
    },
    timeoutUnits: 1000,
    rootVariable: "GEMINI_PROJECT_DIR",
    shellTool: "run_shell_command",
    fileTools: ["write_file", "replace"],
    passedOver: words(`read_file read_many_files list_directory glob grep_search web_fetch
      google_web_search ask_user write_todos update_topic activate_skill get_internal_docs
      enter_plan_mode exit_plan_mode invoke_agent complete_task list_mcp_resources read_mcp_resource`),
    matchesLookahead: true,
  },
];

function words(text: string): string[] {
  return text.split(/\s+/);
}
