import assert from 'node:assert/strict';
import {join} from 'node:path';
import {root, until} from './driver.mjs';
import {oneWeight} from './samples.mjs';
import {scenario} from './setting.mjs';

const isFullScreen = (user) => user.page.evaluate(() => document.fullscreenElement !== null);

scenario('a step gives the number of the pencil', async (visit) => {
    const user = await visit();
    await user.open(oneWeight());
    await user.sees('lossReadout', '4.5000');
    await user.click('next');
    await user.sees('lossReadout', '1.6200'); // w = 0.5 + 0.1·6
    assert.equal(await user.page.title(), 'one weight.downhill — Downhill');
});

scenario('Space plays at once, and the rate can be dragged', async (visit) => {
    const user = await visit();
    await user.press('Space');
    await user.sees('stepReadout', /^[1-9]/);
    await user.press('Space');
    const before = await user.text('rateField');
    await user.drag('rate', 0.5, 0.2);
    await until(async () => Number(await user.text('rateField')) < Number(before));
    await user.press('Control+z');
    await user.sees('rateField', before);
});

scenario('a lesson is taken to its end, and stays done', async (visit) => {
    const user = await visit('?lesson=neuron');
    const turnTo = async (title) => {
        await user.click('nextPage');
        await user.sees('pageTitle', title);
    };
    const set = async (row, value) => {
        await user.click(`parameters[${row},1]`);
        await user.page.keyboard.type(`${value}\n`);
        await user.sees(`parameters[${row},1]`, value.toFixed(2).replace('-', '−'));
    };
    await user.type('typedAnswer', '11');
    await user.sees('questionReply', /rain takes away/);
    await user.type('typedAnswer', '5');
    await user.sees('questionReply', /✓/);
    await turnTo('To fire or not to fire');
    await set(1, -9);
    await user.sees('taskRemark', /✓/);
    await turnTo('Bias and threshold');
    await user.click('choice2');
    await user.sees('questionReply', /✓/);
    await user.click('nextPage'); // which first shows the neuron fire
    await user.sees('nextPage', 'Next page');
    await turnTo('A line between yes and no');
    await set(2, -1.5);
    await user.sees('taskRemark', /computes AND/);
    await turnTo('Build your own neuron');
    for (const [row, value] of [1, -1, -0.5].entries())
        await set(row, value);
    await user.sees('taskRemark', /✓/);

    await user.reload();
    await user.sees('pageTitle', 'Build your own neuron');
    await user.sees('taskRemark', /✓/);
    await user.click('lessonPicker');
    await user.sees('lesson-neuron', /✓/);
});

scenario('a homework is done in Russian, and its report is downloaded', async (visit) => {
    const user = await visit('?language=ru');
    await user.open(join(root, 'tests/saved/format-1/homework.downhill'));
    for (const answer of ['4,5', '-6', '1,1'])
        await user.type('answer', answer);
    await user.click('reportButton');
    await user.find('studentName');
    const [report] = await user.downloads(() => user.press('Enter'));
    assert.equal(report.name, 'homework-отчёт.pdf');
    assert.equal(report.buffer.toString('latin1', 0, 5), '%PDF-');
    const {practice} = await user.saved();
    assert.equal(practice.student, 'Анна');
    assert.deepEqual(practice.work[0].answers.map(({state}) => state), Array(4).fill('right'));
});

scenario('presenting fills the screen, takes clicks, and ends with it', async (visit) => {
    const user = await visit('?lesson=neuron&page=3');
    await user.sees('pageTitle', 'Bias and threshold');
    await user.press('Shift+F5');
    await until(() => isFullScreen(user));
    await user.click('choice2');
    await user.sees('questionReply', /✓/);
    await user.click('demonstrations');
    await user.click(({kind, text}) => kind === 'QMenu' && text === 'The kangaroo');
    await until(async () => (await user.page.title()).startsWith('The kangaroo'));
    await user.page.evaluate(() => document.exitFullscreen()); // as the browser does for Escape
    await user.find('examples');
    assert.equal(await isFullScreen(user), false);
});

scenario('the browser keeps its keys, and commands work in a Russian layout', async (visit) => {
    const user = await visit();
    const isTakenFromBrowser = (key) => user.page.evaluate((key) => !document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', {bubbles: true, cancelable: true, composed: true, ...key})), key);
    for (const key of [{key: 'F5'}, {key: 'F11'}, {key: 'r', ctrlKey: true}, {key: '+', ctrlKey: true},
        {key: 'l', ctrlKey: true}, {key: 'ArrowLeft', altKey: true}])
        assert.equal(await isTakenFromBrowser(key), false, key.key);

    await user.press('ArrowRight');
    await user.sees('stepReadout', /^1/);
    assert.ok(await isTakenFromBrowser({key: 'к', code: 'KeyR'}));
    await user.sees('stepReadout', /^0/);
    await user.downloads(() => isTakenFromBrowser({key: 'ы', code: 'KeyS', ctrlKey: true}));
    await user.press('Shift+Slash');
    await user.find('keyList');
    await user.press('Escape');
    await user.press('Alt+t');
    await user.find('answer');
});

scenario('nothing that Qt would wait in hangs the tab', async (visit) => {
    const user = await visit('?example=spiral');
    await user.find(/^2-10-10-1$/); // until the link has been read, the first scene's settings stand elsewhere
    await user.click(/^Training/);
    await user.choose('rule', /momentum/i);
    await user.sees('rule', /momentum/i);
    await user.click(({kind}) => kind === 'QScrollBar', {button: 'right'});
    await user.menu('buildLecture');
    await user.click('capturePage');
    await user.click('lectureClicks', {button: 'right'});
    await user.click('lectureNote');
    await user.press('Control+a');
    await user.drag('lectureNote', 0.2, 0.8);
    await user.click('lectureNote', {button: 'right'});
    await user.press('Escape');
    await user.click('next');
    await user.sees('stepReadout', /^[1-9]/);
});

scenario('keys work after the menu is left by Escape', async (visit) => {
    const user = await visit();
    await user.click('menu');
    await user.find('about');
    await user.press('Escape');
    await user.page.waitForFunction(() => document.activeElement === document.body);
    await user.press('ArrowRight');
    await user.sees('stepReadout', '1');
});

scenario('the menu has the licences in place of Quit', async (visit) => {
    const user = await visit();
    await user.click('menu');
    await user.find('about');
    assert.equal(await user.look('quit'), undefined);
    await user.click('licences');
    const text = await user.page.locator('#licences[open] pre').textContent();
    for (const part of ['GNU GENERAL PUBLIC LICENSE', 'SIL OPEN FONT LICENSE', 'qt6-base', 'DejaVu', 'libzip', 'musl'])
        assert.ok(text.includes(part), part);
});
