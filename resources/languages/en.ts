<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name></name>
    <message numerus="yes">
        <source>won {won} of {count} match(es)</source>
        <translation>
            <numerusform>won {won} of {count} match</numerusform>
            <numerusform>won {won} of {count} matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} tile(s)</source>
        <translation>
            <numerusform>{count} tile</numerusform>
            <numerusform>{count} tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{amount} chip(s)</source>
        <translation>
            <numerusform>{amount} chip</numerusform>
            <numerusform>{amount} chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} won with {chips}</source>
        <translation>
            <numerusform>{names} won with {chips}</numerusform>
            <numerusform>{names} won with {chips}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Unfinished: {played} of {count} round</numerusform>
            <numerusform>Unfinished: {played} of {count} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Playing on: {played} of {count} round(s)</source>
        <translation>
            <numerusform>Playing on: {played} of {count} round</numerusform>
            <numerusform>Playing on: {played} of {count} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} day(s) in a row</source>
        <translation>
            <numerusform>{count} day in a row</numerusform>
            <numerusform>{count} days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s) to play</source>
        <translation>
            <numerusform>{count} round to play</numerusform>
            <numerusform>{count} rounds to play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of {unseen} tiles bust</source>
        <translation>
            <numerusform>{count} of {unseen} tiles busts</numerusform>
            <numerusform>{count} of {unseen} tiles bust</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins on {tiles} tile(s)!</source>
        <translation>
            <numerusform>{name} wins on {tiles} tile!</numerusform>
            <numerusform>{name} wins on {tiles} tiles!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You win on {tiles} tile(s)!</source>
        <translation>
            <numerusform>You win on {tiles} tile!</numerusform>
            <numerusform>You win on {tiles} tiles!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} round(s)</source>
        <translation>
            <numerusform>{count} round</numerusform>
            <numerusform>{count} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about {count} minute(s)</source>
        <translation>
            <numerusform>about {count} minute</numerusform>
            <numerusform>about {count} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You finished ahead in {ahead} of {count} match(es).</source>
        <translation>
            <numerusform>You finished ahead in {ahead} of {count} match.</numerusform>
            <numerusform>You finished ahead in {ahead} of {count} matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} clear mistake(s)</source>
        <translation>
            <numerusform>{count} clear mistake</numerusform>
            <numerusform>{count} clear mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach would have chosen otherwise in {count} closer call(s). That only moves the rating in Statistics.</source>
        <translation>
            <numerusform>The coach would have chosen otherwise in {count} closer call. That only moves the rating in Statistics.</numerusform>
            <numerusform>The coach would have chosen otherwise in {count} closer calls. That only moves the rating in Statistics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} match(es)</source>
        <translation>
            <numerusform>{count} match</numerusform>
            <numerusform>{count} matches</numerusform>
        </translation>
    </message>
</context>
</TS>
