import type { SequenceView } from '../../lab/scenario/view-types';
import { GameThread } from '../watchdog/game-thread';
import type { MatchJob } from '../watchdog/protocol';

const thread = new GameThread<MatchJob, SequenceView[]>();

thread.run(async () => thread.send((await thread.open()).scenarioView()?.sequences ?? []));
